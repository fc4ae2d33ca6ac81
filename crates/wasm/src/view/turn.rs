use qttt_engine::{self as engine, LandingCause, Square};
use serde::Serialize;
use tsify::Tsify;

use super::{Mark, Player};

/// An action as it was played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    player: Player,
    by_chance: bool,
    action: String,
    /// The squares that the action names.
    squares: Vec<usize>,
    /// The mark that a move made. Other actions make none.
    mark: Option<Mark>,
    /// The steps of a collapse, in order.
    cascade: Vec<Landing>,
}

/// One step of a collapse.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Landing {
    mark: Mark,
    square: usize,
    /// Whether this is the automatic last square.
    last_square: bool,
}

impl From<&engine::Turn> for TurnView {
    fn from(turn: &engine::Turn) -> Self {
        Self {
            player: turn.player.into(),
            by_chance: turn.by_chance,
            action: turn.action.to_string(),
            squares: turn.action.squares().map(Square::number).collect(),
            mark: turn.mark.map(Mark::from),
            cascade: turn.cascade.iter().map(Landing::from).collect(),
        }
    }
}

impl From<&engine::Landing> for Landing {
    fn from(landing: &engine::Landing) -> Self {
        Self {
            mark: landing.mark.into(),
            square: landing.square.number(),
            last_square: landing.cause == LandingCause::LastSquare,
        }
    }
}
