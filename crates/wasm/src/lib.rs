//! The boundary with JavaScript: calls come in, and plain views go out. No rule lives here.
//!
//! Squares are numbered from 1, and actions and games travel as record text. Only `TicTacToe`
//! differs: it takes rows and columns from 0.

mod argument;
mod coin;
mod game;
mod job;
mod model;
mod puzzles;
mod records;
mod setup;
mod tic_tac_toe;
mod view;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
