//! The search that proves or refutes a claim, such as that X can force a win.

mod attempt;
mod blocking;
pub(crate) mod claim;
mod entry;
pub(crate) mod leaves;
mod ordering;
pub(crate) mod search;
mod turns;
