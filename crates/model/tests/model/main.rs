//! Copies of a game: what merging them gives, whichever way they travel.

mod copies;
mod json;
mod live;
mod properties;
mod support;
