use qttt_engine::{Action, IllegalAction, Position, Square, Variant};
use serde::Serialize;
use tsify::Tsify;

use super::fault::Cause;

/// What choosing a square would do.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Target {
    /// It can be the first square of a spooky move.
    Pick,
    /// It completes a move.
    #[serde(rename_all = "camelCase")]
    Play { action: String, closes_loop: bool },
    /// The rules forbid it. The reason is the cause in English.
    Refused { reason: String, cause: Cause },
}

impl Target {
    pub(crate) fn of(position: &Position, square: Square, picked: Option<Square>) -> Self {
        let action = match (position.setup().variant(), picked) {
            (Variant::Classic, _) => Action::Classic(square),
            (Variant::Quantum, Some(first)) => Action::spooky(first, square),
            // Any other open square stands in for the second half of the move.
            (Variant::Quantum, None) => {
                let other = position.open_squares().find(|&other| other != square);
                let checked = other.ok_or(IllegalAction::GameOver);
                let checked =
                    checked.and_then(|other| position.check(Action::spooky(square, other)));
                return checked.map_or_else(Self::refused, |()| Self::Pick);
            }
        };
        position.check(action).map_or_else(Self::refused, |()| Self::Play {
            action: action.to_string(),
            closes_loop: picked.is_some_and(|first| position.closes_loop(first, square)),
        })
    }

    fn refused(reason: IllegalAction) -> Self {
        Self::Refused { reason: reason.to_string(), cause: reason.into() }
    }
}
