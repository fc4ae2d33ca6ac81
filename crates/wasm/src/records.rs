//! Reads pasted text or a file that may hold one game or many.

use qttt_engine as engine;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::view::{Fault, Refusal};

/// One record of a text. `line` is its first line, from 1, and `comment` is the one at its end.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RecordEntry {
    Game {
        line: usize,
        comment: Option<String>,
        /// The canonical text, with its variations.
        tree: String,
    },
    Refused {
        line: usize,
        comment: Option<String>,
        fault: Fault,
    },
}

impl From<engine::RecordEntry> for RecordEntry {
    fn from(engine::RecordEntry { line, comment, tree }: engine::RecordEntry) -> Self {
        match tree {
            Ok(tree) => Self::Game { line, comment, tree: tree.to_string() },
            Err(error) => Self::Refused { line, comment, fault: error.into() },
        }
    }
}

/// Reads every record in a text. It throws only if the text as a whole is over a limit.
#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(text: &str) -> Result<Vec<Ts<RecordEntry>>, Refusal> {
    let entries = engine::read_records(text)?.into_iter().map(RecordEntry::from);
    Ok(entries.map(|entry| entry.into_ts()).collect::<Result<_, _>>()?)
}
