//! A position as the searches see it, and what follows from it without a search.

pub(crate) mod history;
pub(crate) mod key;
pub(crate) mod live_lines;
pub(crate) mod node;
pub(crate) mod sets;
pub(crate) mod tie_break;

use qttt_engine::Position;

/// Whether every search of a position soon ends in a proof, so that it needs no budget.
pub(crate) fn can_solve(position: &Position) -> bool {
    position.open_squares().nth(9).is_none()
}
