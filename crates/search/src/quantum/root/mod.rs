//! What is asked of the prover and the lookahead at the root, and the move that follows.

pub(crate) mod best;
pub(crate) mod chance;
pub(crate) mod deepening;
pub(crate) mod moves;
pub(crate) mod proofs;
pub(crate) mod swindle;
pub(crate) mod task;
