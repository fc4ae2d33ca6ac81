//! Reads records, links, and pasted text or files that may hold many games.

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

/// What one record or link holds.
#[derive(Serialize, Tsify)]
pub struct Reading {
    /// The canonical text, with its variations.
    tree: String,
    /// The canonical record of its main line.
    record: String,
}

/// Reads one record or link.
#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(text: &str) -> Result<Ts<Reading>, Refusal> {
    let tree: engine::Tree = text.parse()?;
    Ok(Reading { tree: tree.to_string(), record: tree.main_line().to_string() }.into_ts()?)
}

/// The checksum of a link's fields.
#[wasm_bindgen(js_name = linkChecksum)]
pub fn link_checksum(fields: &str) -> String {
    engine::link_checksum(fields)
}

/// The `#…` part of the link that a pasted text is read by, without the text around it. If it holds
/// no game, it must have one of the `other_keys`.
#[wasm_bindgen(js_name = linkIn)]
pub fn link_in(text: &str, other_keys: Vec<String>) -> Option<String> {
    engine::link_in(text, &Vec::from_iter(other_keys.iter().map(String::as_str)))
}
