//! The boundary with JavaScript: calls come in, and plain views go out. No rule lives here.
//!
//! Squares are numbered from 1, and actions and games travel as record text. Only `TicTacToe`
//! differs: it takes rows and columns from 0.

// Each module alone leaves a few of the shared helpers unused. Clippy checks the two together.
#![cfg_attr(not(all(feature = "library", feature = "page")), allow(unused))]

mod argument;
mod game;
mod view;

#[cfg(feature = "library")]
mod job;
#[cfg(feature = "library")]
mod tic_tac_toe;

#[cfg(feature = "page")]
mod coin;
#[cfg(feature = "page")]
mod model;
#[cfg(feature = "page")]
mod puzzles;
#[cfg(feature = "page")]
mod records;
#[cfg(feature = "page")]
mod setup;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
