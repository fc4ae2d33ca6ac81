//! Alpha-beta with iterative deepening.

pub(crate) mod deepening;
pub(crate) mod search;
pub(crate) mod window;
