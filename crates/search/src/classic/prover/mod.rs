//! Wins that are proven by threats, without trying every move.

pub(crate) mod forcing;
pub(crate) mod fours;
pub(crate) mod tactics;
