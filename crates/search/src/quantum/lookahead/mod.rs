//! Alpha-beta: to a depth for an estimate, and to the end for an exact value under chance rules.

pub(crate) mod exact;
pub(crate) mod flips;
pub(crate) mod search;
pub(crate) mod window;
