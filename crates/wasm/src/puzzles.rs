use qttt_engine::{Setup, Variant};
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
    collection: Collection,
    record: String,
    /// Whether a draw is the most that can be had.
    for_draw: bool,
}

#[derive(Serialize, Tsify)]
pub enum Collection {
    #[serde(rename = "3x3")]
    Small,
    #[serde(rename = "5x5")]
    Large,
    #[serde(rename = "wave")]
    Wave,
}

impl From<Setup> for Collection {
    fn from(setup: Setup) -> Self {
        match (setup.variant(), setup.width()) {
            (Variant::Wave, _) => Self::Wave,
            (_, 3) => Self::Small,
            _ => Self::Large,
        }
    }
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
    WinByInterference,
}

impl From<Theme> for PuzzleTheme {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::PickTheCollapse => Self::PickTheCollapse,
            Theme::WinOnTheTieBreak => Self::WinOnTheTieBreak,
            Theme::SaveTheDraw => Self::SaveTheDraw,
            Theme::WinInTwo => Self::WinInTwo,
            Theme::WinInThree => Self::WinInThree,
            Theme::WinByInterference => Self::WinByInterference,
            // The list is open, and any puzzle but a draw asks for a win.
            _ => Self::WinNow,
        }
    }
}

/// Every puzzle, a collection at a time and easiest first.
#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<Puzzle>>, JsError> {
    let views = search::Puzzle::all().map(|puzzle| Puzzle {
        id: puzzle.id(),
        theme: puzzle.theme.into(),
        difficulty: puzzle.difficulty,
        collection: puzzle.game.position().setup().into(),
        record: puzzle.game.to_string(),
        for_draw: puzzle.theme == Theme::SaveTheDraw,
    });
    Ok(views.map(|view| view.into_ts()).collect::<Result<_, _>>()?)
}
