//! A board that keeps every line and shape up to date as moves are made and taken back.

pub(crate) mod board;
pub(crate) mod cell;
pub(crate) mod lane;
pub(crate) mod layout;
pub(crate) mod line_value;
pub(crate) mod pattern_value;
pub(crate) mod scan;
pub(crate) mod shape;
pub(crate) mod weights;
