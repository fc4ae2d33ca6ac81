//! Games between two contestants, who swap sides.

use qttt_engine::{Action, Game, Player, Position};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Bot, Level, Search};

/// A series of games. Each has seeds of its own, so they can be played in any order, or at once.
#[derive(Clone, Debug)]
pub struct Match {
    start: Game,
    seed: u64,
    opening: usize,
}

impl Match {
    /// A match whose games all go on from `start`.
    pub fn new(start: Game, seed: u64) -> Self {
        Self { start, seed, opening: 0 }
    }

    /// Has [`Level::Easy`] play the first few actions, alike in each game and its return game.
    pub fn with_opening(self, actions: usize) -> Self {
        Self { opening: actions, ..self }
    }

    /// The first contestant's side in a game. It is X in game 0.
    pub fn first_side(number: u32) -> Player {
        if number.is_multiple_of(2) { Player::X } else { Player::O }
    }

    /// Plays one game. `choose` is given the contestant to act, 0 or 1, the game so far and a seed.
    /// The match itself draws whatever chance picks.
    /// The game stops unfinished at an action that is missing or illegal.
    pub fn play(
        &self,
        number: u32,
        mut choose: impl FnMut(usize, &Game, u64) -> Option<Action>,
    ) -> Game {
        let mut game = self.start.clone();
        let mut seeds = self.seeds(!(number / 2));
        let opened = game.played().len().saturating_add(self.opening);
        while game.position().score().is_none() {
            if game.played().len() == opened {
                seeds = self.seeds(number);
            }
            let action = if game.played().len() < opened || game.position().waits_for_chance() {
                casual_action(game.position(), seeds.next_u64())
            } else {
                let contestant = usize::from(game.position().to_act() != Self::first_side(number));
                choose(contestant, &game, seeds.next_u64())
            };
            if action.is_none_or(|action| game.play(action).is_err()) {
                break;
            }
        }
        game
    }

    fn seeds(&self, stream: u32) -> Pcg64Mcg {
        let mut streams = Pcg64Mcg::seed_from_u64(self.seed);
        streams.advance(stream.into());
        Pcg64Mcg::seed_from_u64(streams.next_u64())
    }
}

fn casual_action(position: &Position, seed: u64) -> Option<Action> {
    let mut bot = Bot::new(position, Level::Easy, seed).ok()?;
    bot.advance(u64::MAX);
    Some(bot.action())
}
