use qttt_engine::{Action, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::inquiry::{Answers, Goal};
use crate::sliced::Sliced;
use crate::{Engine, Level, Progress, Search};

/// A bot was asked to act in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;

/// The choice of one action, a move or a collapse, for whoever is to act.
///
/// Under chance rules a collapse is no choice: at every level, the seed flips the coin.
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
        let mut rng = Pcg32::seed_from_u64(seed);
        let drawn = *position.legal_actions().choose(&mut rng).ok_or(GameOver)?;
        Ok(Bot { drawn, search: self.inquire(position, Goal::Action(level), seed) })
    }
}

impl Bot {
    /// Prepares to think, with an empty table. The thinking itself is done by [`Search::advance`].
    pub fn new(position: &Position, level: Level, seed: u64) -> Result<Self, GameOver> {
        Engine::new().bot(position, level, seed)
    }

    /// The best action so far. It is legal even before the first slice.
    pub fn action(&self) -> Action {
        self.search.findings.get().choice.unwrap_or(self.drawn)
    }
}

impl Search for Bot {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.search.advance(nodes)
    }
}
