//! A game's clocks. Every time is in milliseconds since 1970, by this device's clock.

use qttt_model::ClockView;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::GameModel;

#[wasm_bindgen]
impl GameModel {
    /// The clocks, if the game has them.
    pub fn clocks(&self, now: f64) -> Result<Option<Ts<ClockView>>, JsError> {
        Ok(self.0.clocks(now as u64).map(|view| view.into_ts()).transpose()?)
    }

    /// Starts the clock of whoever is to act, or ends the game if a player here is out of time.
    #[wasm_bindgen(js_name = keepTime)]
    pub fn keep_time(&mut self, now: f64) {
        self.0.keep_time(now as u64);
    }

    /// Corrects how long the turn after so many actions has lasted.
    #[wasm_bindgen(js_name = setTurnTime)]
    pub fn set_turn_time(&mut self, played: usize, spent: f64, now: f64) {
        self.0.set_turn_time(played, spent as u64, now as u64);
    }

    /// Stops the clock of two players at one screen.
    #[wasm_bindgen(js_name = pauseClock)]
    pub fn pause_clock(&mut self, now: f64) {
        self.0.pause_clock(now as u64);
    }

    /// Claims the game from a friend who has been silent well past their time.
    #[wasm_bindgen(js_name = claimTimeout)]
    pub fn claim_timeout(&mut self, now: f64) {
        self.0.claim_timeout(now as u64);
    }
}
