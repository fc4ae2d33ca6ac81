use qttt_engine::{Action, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::job::{Answers, Goal};
use crate::sliced::Sliced;
use crate::{Engine, Level, Progress, Search};

/// A bot was asked to act in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;

/// The choice of one action, such as a move or a collapse, for whoever is to act.
///
/// An action that chance picks is no choice: at every level, the seed draws it by its odds.
///
/// With an empty table, a position, level and seed lead to the same action on every target, however
/// the search is sliced.
///
/// Every level ends by itself, and soon, except [`Level::Best`] on a position that is not
/// [always proven](crate::is_always_proven): there the caller decides when it has had long enough.
#[derive(Debug)]
pub struct Bot {
    /// A legal action drawn at random, which stands until a search has a better one.
    drawn: Action,
    search: Sliced<Answers>,
}

impl Engine {
    /// As [`Bot::new`], but with this engine's table.
    pub fn bot(&self, position: &Position, level: Level, seed: u64) -> Result<Bot, GameOver> {
        let drawn = random_action(position, seed)?;
        Ok(Bot { drawn, search: self.search(position, Goal::Action(level), seed) })
    }

    /// A bot that never mixes, and knows that its opponent may. It shows what mixes are worth in the
    /// wave game. Under other rules it is the usual bot.
    pub fn bot_without_mixes(
        &self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Bot, GameOver> {
        let mut actions = position.legal_actions();
        actions.retain(|&action| !position.may_mix() || position.is_move(action));
        let drawn = draw(position, actions, seed)?;
        Ok(Bot { drawn, search: self.search(position, Goal::Move(level), seed) })
    }
}

/// What [`Level::Random`] plays with a seed. If chance acts, that is a draw by the rules' odds.
pub fn random_action(position: &Position, seed: u64) -> Result<Action, GameOver> {
    draw(position, position.legal_actions(), seed)
}

/// Each action is as likely as the next, unless the rules give them unequal odds.
fn draw(position: &Position, actions: Vec<Action>, seed: u64) -> Result<Action, GameOver> {
    let mut rng = Pcg32::seed_from_u64(seed);
    // Even odds are drawn as any other choice is, so that a seed flips the coin it always has.
    let is_uneven = position.odds().windows(2).any(|pair| pair[0].1 != pair[1].1);
    let drawn =
        if is_uneven { position.draw(rng.next_u64()) } else { actions.choose(&mut rng).copied() };
    drawn.ok_or(GameOver)
}

impl Bot {
    /// Prepares to think, with an empty table. The thinking itself is done by [`Search::advance`].
    pub fn new(position: &Position, level: Level, seed: u64) -> Result<Self, GameOver> {
        Engine::new().bot(position, level, seed)
    }

    /// The best action so far. It is legal even before the first slice.
    pub fn action(&self) -> Action {
        self.search.shared.get().choice.unwrap_or(self.drawn)
    }
}

impl Search for Bot {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.search.advance(nodes)
    }
}
