//! The value of a position, and of each of its actions.

use std::ops::RangeInclusive;

use qttt_engine::{Action, Position, Score};

use crate::job::{Answers, Goal};
use crate::sliced::Sliced;
use crate::{Engine, Progress, Search, Value};

impl Engine {
    /// As [`Solver::new`], but with this engine's table.
    ///
    /// Several solvers of one quantum position, each on a thread of its own, divide the work.
    pub fn solver(&self, position: &Position) -> Solver {
        Solver(self.search(position, Goal::Value, 0))
    }

    /// As [`Analysis::new`], but with this engine's table.
    pub fn analysis(&self, position: &Position) -> Analysis {
        Analysis { search: self.search(position, Goal::EveryValue, 0), position: position.clone() }
    }
}

/// The search for a position's value. It is done once that is proven.
#[derive(Debug)]
pub struct Solver(Sliced<Answers>);

impl Solver {
    /// Prepares to search, with an empty table. The search itself is done by [`Search::advance`].
    pub fn new(position: &Position) -> Self {
        Engine::new().solver(position)
    }

    /// The value as far as it is known.
    pub fn value(&self) -> Value {
        self.0.shared.get().value
    }

    /// X's expected score under perfect play, once it is a fact. Without chance, that is the proven
    /// score's margin.
    pub fn exact(&self) -> Option<f64> {
        self.value().exact()
    }

    /// The scores that the value may yet prove to be.
    pub fn range(&self) -> RangeInclusive<Score> {
        self.0.shared.get().range()
    }

    /// The work done so far, in the nodes that [`Search::advance`] counts.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}

impl Search for Solver {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

/// The search for the value of every legal action. It is done once all are proven.
#[derive(Debug)]
pub struct Analysis {
    search: Sliced<Answers>,
    position: Position,
}

impl Analysis {
    /// Prepares to search, with an empty table. The search itself is done by [`Search::advance`].
    pub fn new(position: &Position) -> Self {
        Engine::new().analysis(position)
    }

    /// The position's value as far as it is known.
    pub fn value(&self) -> Value {
        self.search.shared.get().value
    }

    /// As [`Solver::exact`].
    pub fn exact(&self) -> Option<f64> {
        self.value().exact()
    }

    /// The same, after a legal action.
    pub fn exact_after(&self, action: Action) -> Option<f64> {
        self.value_after(action).exact()
    }

    /// The scores that the position's value may yet prove to be.
    pub fn range(&self) -> RangeInclusive<Score> {
        self.search.shared.get().range()
    }

    /// As [`Solver::nodes`].
    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// The value that each legal action leads to, in the order of [`Position::legal_actions`].
    pub fn actions(&self) -> Vec<(Action, Value)> {
        self.search.shared.get().actions.clone()
    }

    /// The same, from the best for the player to act to the worst. The first is the hint.
    pub fn ranking(&self) -> Vec<(Action, Value)> {
        self.search.shared.get().ranking(self.position.to_act())
    }

    /// Whether an action is legal, has been searched, and is as good as any. Between estimates, nearly
    /// as good will do. [`Engine::judge`] looks at one action more closely.
    pub fn keeps_value(&self, action: Action) -> bool {
        self.value_after(action).keeps(self.best(), self.position.to_act())
    }

    /// The same, for whether it wins, draws or loses as the best does, tie-break or not.
    pub fn keeps_outcome(&self, action: Action) -> bool {
        self.value_after(action).keeps_outcome(self.best(), self.position.to_act())
    }

    fn value_after(&self, action: Action) -> Value {
        let action = self.position.canonical(action).unwrap_or(action);
        let actions = &self.search.shared.get().actions;
        let place = actions.binary_search_by_key(&action, |each| each.0);
        place.map_or(Value::Unsearched, |place| actions[place].1)
    }

    fn best(&self) -> Value {
        self.ranking().first().map_or(Value::Unsearched, |each| each.1)
    }
}

impl Search for Analysis {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.search.advance(nodes)
    }
}
