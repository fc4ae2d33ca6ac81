use qttt_engine::{self as engine, Action, LandingCause};
use serde::Serialize;
use tsify::Tsify;

use super::{Mark, Player};

/// An action as it was played.
#[derive(Serialize, Tsify)]
pub struct TurnView {
    player: Player,
    action: String,
    /// The squares that the action names.
    pub(super) squares: Vec<usize>,
    /// The mark that a move made. A collapse makes none.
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
            action: turn.action.to_string(),
            squares: match turn.action {
                Action::Spooky(a, b) => vec![a.number(), b.number()],
                Action::Collapse(square) | Action::Classic(square) => vec![square.number()],
            },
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
