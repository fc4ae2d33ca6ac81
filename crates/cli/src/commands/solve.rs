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
        let (solver, engine) = args.solving.run::<Solver>(game.position())?;
        let (value, range) = (solver.value(), solver.range());
        Ok(Solved { game, value, range, engine, solving: args.solving })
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
    pub range: RangeInclusive<Score>,
    /// These find the line of best play, which only the JSON has.
    pub engine: Engine,
    pub solving: Solving,
}

impl Answer for Solved {
    fn json(&self) -> serde_json::Value {
        let Self { game, value, engine, solving, .. } = self;
        let mut answer = json!({"record": game.to_string(), "value": json::score(value.exact())});
        if value.exact().is_none() {
            answer["estimate"] = json::estimate(*value);
        }
        answer["line"] = json::actions(&solving.best_line(engine, game.position(), *value)).into();
        answer
    }

    fn text(&self) -> String {
        let known = verdict::range(&self.range).filter(|_| !self.value.is_certain());
        let known = known.map(|known| format!(" It is proven that {known}."));
        let sentence = verdict::sentence(self.game.position(), self.value);
        format!("{}\n{sentence}{}\n", self.game, known.unwrap_or_default())
    }
}
