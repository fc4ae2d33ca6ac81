use qttt_engine::{Action, IllegalAction, Position, Square, Variant};
use serde::Serialize;
use tsify::Tsify;

use super::fault::Cause;
use super::wave::WavePreview;

/// What choosing a square would do.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Target {
    /// It can be the first of two squares.
    Pick,
    /// It completes an action. In a wave game, the picked square itself completes a single mark.
    #[serde(rename_all = "camelCase")]
    Play { action: String, closes_loop: bool, wave: Option<WavePreview> },
    /// The rules forbid it. The reason is the cause in English.
    Refused { reason: String, cause: Cause },
}

impl Target {
    pub(crate) fn of(position: &Position, square: Square, picked: Option<Square>) -> Self {
        let action = match (position.setup().variant(), picked) {
            (Variant::Classic, _) => Action::Classic(square),
            (Variant::Wave, Some(first)) if first == square => Action::Classic(square),
            (_, Some(first)) => Action::Spooky(first, square),
            (_, None) => {
                return can_begin(position, square).map_or_else(Self::refused, |()| Self::Pick);
            }
        };
        position.canonical(action).map_or_else(Self::refused, |action| Self::Play {
            action: action.to_string(),
            closes_loop: picked.is_some_and(|first| position.closes_loop(first, square)),
            wave: WavePreview::of(position, action),
        })
    }

    fn refused(reason: IllegalAction) -> Self {
        Self::Refused { reason: reason.to_string(), cause: reason.into() }
    }
}

/// Whether some legal action uses a square.
fn can_begin(position: &Position, square: Square) -> Result<(), IllegalAction> {
    let others = position.setup().squares().filter(|&other| other != square);
    let mut pairs = others.map(|other| position.check(Action::Spooky(square, other)));
    match position.check(Action::Classic(square)) {
        // Under Goff's rules, any other open square stands in for the second half of the move.
        Err(IllegalAction::NeedsTwoSquares) => {
            let other = position.open_squares().find(|&other| other != square);
            position.check(Action::Spooky(square, other.ok_or(IllegalAction::GameOver)?))
        }
        // A wave square that can't take a single mark may still begin a split or a mix.
        single => pairs.find(Result::is_ok).unwrap_or(single),
    }
}
