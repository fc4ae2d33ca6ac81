//! `qttt_model::Game`, as the page holds it. The model's own docs explain each method.
//!
//! A copy goes to and from storage as JSON text, and a position is named by its node's ID.

mod arena;
mod clock;
mod friends;
mod tree;

use qttt_model::{self as model, NewGame, Side, Summary};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::object;
use crate::view::Refusal;

/// One copy of a game. A method that throws changes nothing.
#[wasm_bindgen]
pub struct GameModel(model::Game);

#[wasm_bindgen]
impl GameModel {
    /// Starts a game.
    pub fn create(game: Ts<NewGame>) -> Result<GameModel, Refusal> {
        Ok(Self(model::Game::new(object(&game)?)?))
    }

    /// Reads a copy that this release or an earlier one wrote.
    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(json: &str) -> Result<GameModel, Refusal> {
        Ok(Self(model::Game::from_json(json)?))
    }

    /// All its facts. Equal games give equal text.
    pub fn json(&self) -> String {
        self.0.to_json()
    }

    /// The same without a live game's secret and keys.
    #[wasm_bindgen(js_name = jsonWithoutSecrets)]
    pub fn json_without_secrets(&self) -> String {
        self.0.to_json_without_secrets()
    }

    /// Adds the facts of another copy.
    pub fn merge(&mut self, other: &GameModel) -> Result<(), Refusal> {
        Ok(self.0.merge(&other.0)?)
    }

    /// The same for a copy that the person has asked for, which brings back deleted paths.
    #[wasm_bindgen(js_name = importCopy)]
    pub fn import(&mut self, other: &GameModel) -> Result<(), Refusal> {
        Ok(self.0.import(&other.0)?)
    }

    /// How the game stands.
    pub fn summary(&self) -> Result<Ts<Summary>, JsError> {
        Ok(self.0.summary().into_ts()?)
    }

    /// Resigns for a side, unless the game is over.
    pub fn resign(&mut self, side: Ts<Side>) -> Result<(), JsError> {
        self.0.resign(object(&side)?);
        Ok(())
    }

    /// Dates a move or an ending, in milliseconds since 1970.
    #[wasm_bindgen(js_name = noteTime)]
    pub fn note_time(&mut self, now: f64) {
        self.0.note_time(now as u64);
    }
}
