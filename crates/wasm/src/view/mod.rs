//! Plain data for the page. The TypeScript types are generated from these.

mod classical;
mod experiment;
mod fault;
mod game;
mod odds;
mod result;
mod target;
#[cfg(feature = "page")]
mod thumbnail;
mod turn;
mod wave;

pub(crate) use classical::ClassicalPage;
pub(crate) use experiment::ExperimentView;
pub(crate) use fault::{Fault, Refusal};
pub(crate) use game::{GameView, Setup};
pub(crate) use odds::Tally;
pub(crate) use result::GameResult;
pub(crate) use target::Target;
pub(crate) use turn::TurnView;
pub(crate) use wave::{WaveOdds, WaveView};

use qttt_engine as engine;
use serde::Serialize;
use tsify::Tsify;

/// One of the two sides.
#[derive(Serialize, Tsify)]
pub enum Player {
    X,
    O,
}

impl From<engine::Player> for Player {
    fn from(player: engine::Player) -> Self {
        match player {
            engine::Player::X => Self::X,
            engine::Player::O => Self::O,
        }
    }
}

/// The mark of one move.
#[derive(Serialize, Tsify)]
pub struct Mark {
    player: Player,
    subscript: u16,
}

impl From<engine::Mark> for Mark {
    fn from(mark: engine::Mark) -> Self {
        Self { player: mark.player().into(), subscript: mark.subscript() }
    }
}
