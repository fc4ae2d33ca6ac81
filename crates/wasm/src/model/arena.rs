//! A game in a room's arena, for its host and for its players.

use qttt_model::{Report, Ruling, Side, Submission};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::GameModel;
use crate::argument::object;
use crate::view::Refusal;

#[wasm_bindgen]
impl GameModel {
    /// Takes what is legal of a player's submission.
    #[wasm_bindgen(js_name = takeSubmission)]
    pub fn take_submission(
        &mut self,
        side: Ts<Side>,
        submission: Ts<Submission>,
        now: f64,
    ) -> Result<(), JsError> {
        self.0.take_submission(object(&side)?, &object(&submission)?, now as u64);
        Ok(())
    }

    /// Plays a bot's action, or what chance picks.
    #[wasm_bindgen(js_name = playAsHost)]
    pub fn play_as_host(&mut self, action: &str, now: f64) -> Result<(), Refusal> {
        Ok(self.0.play_as_host(action.parse()?, now as u64)?)
    }

    /// Whether the next action is chance's.
    #[wasm_bindgen(js_name = awaitsDraw)]
    pub fn awaits_draw(&self) -> bool {
        self.0.awaits_draw()
    }

    /// The ruling against a player who has let their time pass, if one is due.
    #[wasm_bindgen(js_name = dueRuling)]
    pub fn due_ruling(&self, now: f64) -> Result<Option<Ts<Ruling>>, JsError> {
        Ok(self.0.due_ruling(now as u64).map(|ruling| ruling.into_ts()).transpose()?)
    }

    /// Ends the game where it stands, unless it is over.
    pub fn rule(&mut self, ruling: Ts<Ruling>) -> Result<(), JsError> {
        self.0.rule(object(&ruling)?);
        Ok(())
    }

    /// What to tell a player who has the first `known` actions.
    pub fn report(&self, known: usize, now: f64) -> Result<Ts<Report>, JsError> {
        Ok(self.0.report(known, now as u64).into_ts()?)
    }

    /// What this player has done that the host has yet to confirm.
    pub fn submission(&self) -> Result<Ts<Submission>, JsError> {
        Ok(self.0.submission().into_ts()?)
    }

    /// Merges the host's report. Tells whether this copy then has all of the game.
    #[wasm_bindgen(js_name = takeReport)]
    pub fn take_report(&mut self, report: Ts<Report>, now: f64) -> Result<bool, Refusal> {
        Ok(self.0.take_report(&object(&report)?, now as u64)?)
    }
}
