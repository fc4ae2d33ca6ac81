use qttt_search::{self as search, Theme};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A position to win or to save.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    id: String,
    theme: PuzzleTheme,
    /// From 1 to 3: the moves that must be foreseen.
    difficulty: u8,
    /// The side of its square board.
    size: usize,
    record: String,
    /// Whether a draw is the most that can be had.
    for_draw: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleTheme {
    WinNow,
    PickTheCollapse,
    WinOnTheTieBreak,
    SaveTheDraw,
    WinInTwo,
    WinInThree,
}

impl From<Theme> for PuzzleTheme {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::PickTheCollapse => Self::PickTheCollapse,
            Theme::WinOnTheTieBreak => Self::WinOnTheTieBreak,
            Theme::SaveTheDraw => Self::SaveTheDraw,
            Theme::WinInTwo => Self::WinInTwo,
            Theme::WinInThree => Self::WinInThree,
            // The list is open, and any puzzle but a draw asks for a win.
            _ => Self::WinNow,
        }
    }
}

/// Every puzzle, a board at a time and easiest first.
#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<Puzzle>>, JsError> {
    let views = search::Puzzle::all().map(|puzzle| Puzzle {
        id: puzzle.id(),
        theme: puzzle.theme.into(),
        difficulty: puzzle.difficulty,
        size: puzzle.game.position().setup().width(),
        record: puzzle.game.to_string(),
        for_draw: puzzle.theme == Theme::SaveTheDraw,
    });
    Ok(views.map(|view| view.into_ts()).collect::<Result<_, _>>()?)
}
