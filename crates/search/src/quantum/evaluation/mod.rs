//! Guesses: at what a position is worth, and at which moves to try first.

pub(crate) mod eval;
pub(crate) mod line_odds;
pub(crate) mod moves;
pub(crate) mod network;
pub(crate) mod weights;
