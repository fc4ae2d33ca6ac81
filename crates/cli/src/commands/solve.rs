//! `qttt solve`: the value of each record's position.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::{Game, Position, Score};
use qttt_search::{Engine, Solver, Value};
use serde_json::json;

use crate::filter::{Answer, Filter};
use crate::solving::{Proving, Solving};
use crate::{json, verdict};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) solving: Solving,
    #[command(flatten)]
    pub(super) filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| {
        let solver: Solver = args.solving.run(game.position())?;
        Ok(Solved { game, value: solver.value(), exact: solver.exact(), range: solver.range() })
    })
}

impl Proving for Solver {
    fn start(engine: &Engine, position: &Position) -> Self {
        engine.solver(position)
    }

    fn news(&self) -> String {
        verdict::range(&self.range()).unwrap_or("nothing is proven yet").to_owned()
    }
}

/// A game and its value, which is also how `qttt analyse` begins its answer.
pub(super) struct Solved {
    pub game: Game,
    pub value: Value,
    pub exact: Option<f64>,
    pub range: RangeInclusive<Score>,
}

impl Answer for Solved {
    fn json(&self) -> serde_json::Value {
        json!({"record": self.game.to_string(), "value": json::score(self.exact)})
    }

    fn text(&self) -> String {
        let known = verdict::range(&self.range).map(|known| format!(" It is proven that {known}."));
        let sentence = verdict::sentence(self.game.position(), self.value, self.exact);
        format!("{}\n{sentence}{}\n", self.game, known.unwrap_or_default())
    }
}
