//! The value of a position.

use std::ops::RangeInclusive;

use qttt_engine::{Action, Game, Position, Score};
use qttt_search::{Engine, OutOfMemory, Solver, Value};
use serde_json::json;
use thousands::Separable;

use crate::solving::{Proving, Searched, Solving};
use crate::{Answer, Watcher, json, verdict};

impl Solving {
    /// Seeks the value of a game's position, and best play from it.
    pub fn solve(self, game: Game, watcher: &mut dyn Watcher) -> Result<Solved, OutOfMemory> {
        let Searched { search, engine, nodes } = self.run::<Solver>(game.position(), watcher)?;
        let (value, range) = (search.value(), search.range());
        let line = self.best_line(&engine, game.position(), value, watcher);
        Ok(Solved { game, value, range, line, nodes })
    }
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

/// A game and its value, which is also how an analysis begins.
#[derive(Debug)]
pub struct Solved {
    pub(crate) game: Game,
    pub(crate) value: Value,
    pub(crate) range: RangeInclusive<Score>,
    /// Best play from the position.
    pub(crate) line: Vec<Action>,
    pub(crate) nodes: u64,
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
            text += &format!("Nodes searched: {}\n", self.nodes.separate_with_commas());
        }
        text
    }
}
