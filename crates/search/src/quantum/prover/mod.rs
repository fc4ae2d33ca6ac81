//! The search that proves or refutes a claim, such as that X can force a win.

pub(crate) mod claim;
pub(crate) mod leaves;
pub(crate) mod search;
