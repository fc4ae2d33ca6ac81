use std::hash::Hasher;

use fnv::FnvHasher;
use qttt_engine::Game;
use qttt_search::random_action;
use wasm_bindgen::prelude::*;

/// What chance picks at the end of a record. With one seed, a position always comes out the same way.
#[wasm_bindgen(js_name = drawChance)]
pub fn draw_chance(record: &str, seed: &str) -> Result<String, JsError> {
    let mut hasher = FnvHasher::default();
    for text in [record, seed] {
        hasher.write(text.as_bytes());
    }
    let game: Game = record.parse()?;
    Ok(random_action(game.position(), hasher.finish())?.to_string())
}
