//! `qttt solve`: the value of each record's position.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::HumanCount;
use qttt_engine::{Action, Game, Position, Score};
use qttt_search::{Engine, Solver, Value};
use serde_json::json;

use crate::filter::{Answer, Filter};
use crate::solving::{Proving, Searched, Solving};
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
        let Searched { search, engine, nodes } = args.solving.run::<Solver>(game.position())?;
        let (value, range) = (search.value(), search.range());
        let line = args.solving.best_line(&engine, game.position(), value);
        Ok(Solved { game, value, range, line, nodes })
    })
}

impl Proving for Solver {
    fn start(engine: &Engine, position: &Position) -> Self {
        engine.solver(position)
    }

    fn news(&self) -> String {
        verdict::range(&self.range()).unwrap_or("nothing is proven yet").to_owned()
    }

    fn nodes(&self) -> u64 {
        Solver::nodes(self)
    }
}

/// A game and its value, which is also how `qttt analyse` begins its answer.
pub(super) struct Solved {
    pub game: Game,
    pub value: Value,
    pub range: RangeInclusive<Score>,
    /// Best play from the position.
    pub line: Vec<Action>,
    pub nodes: u64,
}

impl Answer for Solved {
    fn json(&self) -> serde_json::Value {
        let Self { game, value, line, nodes, .. } = self;
        let mut answer = json!({"record": game.to_string(), "value": json::score(value.exact())});
        if value.exact().is_none() {
            answer["estimate"] = json::estimate(*value);
        }
        answer["line"] = json::actions(line).into();
        answer["nodes"] = (*nodes).into();
        answer
    }

    fn text(&self) -> String {
        let known = verdict::range(&self.range).filter(|_| !self.value.is_certain());
        let known = known.map(|known| format!(" It is proven that {known}."));
        let sentence = verdict::sentence(self.game.position(), self.value);
        let mut text = format!("{}\n{sentence}{}\n", self.game, known.unwrap_or_default());
        if !self.line.is_empty() {
            text += &format!("Best line: {}\n", json::actions(&self.line).join(" "));
        }
        if self.nodes > 0 {
            text += &format!("Nodes searched: {}\n", HumanCount(self.nodes));
        }
        text
    }
}
