//! Copies of a game: what merging them gives, whichever way they travel.

mod arena;
mod clocks;
mod coin;
mod copies;
mod json;
mod live;
mod offers;
mod properties;
mod seats;
mod support;
