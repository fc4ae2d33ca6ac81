//! Searches as the worker runs them: a slice of time at a call, so that they can be cancelled.

mod answer;
mod coach;
mod question;
mod value;

use qttt_engine::Game;
use qttt_search::{Engine, Progress, is_always_proven};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::{non_negative, text};
use answer::Answer;
use question::{Inquiry, Question};

/// Few enough that the clock is read about once a millisecond.
const NODES_BETWEEN_CLOCK_READS: u64 = 5_000;

thread_local! {
    /// One table serves all the page's questions, for as long as the worker lives.
    static ENGINE: Engine = Engine::new();
}

/// A search in progress.
#[wasm_bindgen]
pub struct Job {
    search: Inquiry,
    clock: web_sys::Performance,
    deadline: f64,
}

#[wasm_bindgen]
impl Job {
    /// Asks a question about a game, and starts the clock. An `afresh` job has an empty table of
    /// its own.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        question: Ts<Question>,
        #[wasm_bindgen(unchecked_param_type = "number")] millis: JsValue,
        afresh: bool,
    ) -> Result<Job, JsError> {
        let millis = non_negative("millis", &millis)?;
        let clock = clock()?;
        let game: Game = text("a record", &record)?.parse()?;
        // A slow device must not play a worse move where a perfect one is moments away.
        let millis = if is_always_proven(game.position()) { f64::INFINITY } else { millis };
        let deadline = clock.now() + millis;
        let engine = if afresh { Engine::new() } else { ENGINE.with(Engine::clone) };
        Ok(Self { search: Inquiry::new(&engine, question.to_rust()?, &game)?, clock, deadline })
    }

    /// Searches for about `millis`, and tells whether the answer is final.
    pub fn work(&mut self, millis: f64) -> bool {
        let pause = self.clock.now() + millis;
        while self.search.advance(NODES_BETWEEN_CLOCK_READS) == Progress::Working {
            let now = self.clock.now();
            let is_over = now >= self.deadline && !self.search.needs_more_time();
            if is_over || now >= pause {
                return is_over;
            }
        }
        true
    }

    /// The best answer so far.
    pub fn answer(&self) -> Result<Ts<Answer>, JsError> {
        Ok(self.search.answer().into_ts()?)
    }
}

/// `performance` from the global scope, which may be a window's or a worker's.
fn clock() -> Result<web_sys::Performance, JsError> {
    let found = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
    found.map(JsCast::unchecked_into).map_err(|_| JsError::new("no clock is available"))
}
