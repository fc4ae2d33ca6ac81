//! `qttt solve`: the value of each record's position.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::Game;
use qttt_search::{Solver, Value};
use serde_json::json;

use crate::budget::TimeLimit;
use crate::filter::{Answer, Filter};
use crate::{json, verdict};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) time: TimeLimit,
    #[command(flatten)]
    pub(super) filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| {
        let mut solver = Solver::new(game.position());
        args.time.spend(game.position(), &mut solver);
        Ok(Solved { game, value: solver.value() })
    })
}

/// A game and its value, which is also how `qttt analyse` begins its answer.
pub(super) struct Solved {
    pub game: Game,
    pub value: Value,
}

impl Answer for Solved {
    fn json(&self) -> serde_json::Value {
        json!({"record": self.game.to_string(), "value": json::score(self.value.proven())})
    }

    fn text(&self) -> String {
        format!("{}\n{}\n", self.game, verdict::sentence(self.game.position(), self.value))
    }
}
