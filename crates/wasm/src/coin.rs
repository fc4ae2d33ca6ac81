use std::hash::Hasher;

use fnv::FnvHasher;
use qttt_engine::Game;
use qttt_search::{Bot, Level};
use wasm_bindgen::prelude::*;

/// How the coin falls on the loop that waits at the end of a record. With one seed, a loop always
/// falls the same way.
#[wasm_bindgen(js_name = flipCoin)]
pub fn flip_coin(record: &str, seed: &str) -> Result<String, JsError> {
    let mut hasher = FnvHasher::default();
    for text in [record, seed] {
        hasher.write(text.as_bytes());
    }
    let game: Game = record.parse()?;
    Ok(Bot::new(game.position(), Level::Random, hasher.finish())?.action().to_string())
}
