use qttt_search::{self as search, Theme};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A position to win or to save.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    id: String,
    theme: String,
    /// From 1 to 3: the moves that must be foreseen.
    difficulty: u8,
    /// The side of its square board.
    size: usize,
    record: String,
    /// Whether a draw is the most that can be had.
    for_draw: bool,
}

/// Every puzzle, a board at a time and easiest first.
#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<Puzzle>>, JsError> {
    let views = search::Puzzle::all().map(|puzzle| Puzzle {
        id: puzzle.id(),
        theme: puzzle.theme.to_string(),
        difficulty: puzzle.difficulty,
        size: puzzle.game.position().setup().width(),
        record: puzzle.game.to_string(),
        for_draw: puzzle.theme == Theme::SaveTheDraw,
    });
    Ok(views.map(|view| view.into_ts()).collect::<Result<_, _>>()?)
}
