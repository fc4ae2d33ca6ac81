//! What the prover learns by trying one move.

use crate::quantum::position::sets::Squares;

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Succeeds,
    Fails,
    /// Another thread is searching it.
    Busy,
    /// Its turn, or that of a move above it, ended first.
    Unfinished,
}

impl Attempt {
    /// Whether the move succeeds, if that is known.
    pub(crate) fn answer(self) -> Option<bool> {
        matches!(self, Self::Succeeds | Self::Fails).then_some(self == Self::Succeeds)
    }
}

/// The landings that are known to suit the mover, and not to. All the loops of a group share them.
#[derive(Default)]
pub(crate) struct Landings {
    pub(crate) good: Squares,
    pub(crate) bad: Squares,
}
