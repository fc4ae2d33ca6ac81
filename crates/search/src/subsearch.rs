//! Searches that are steps of a larger job, such as a review, and run on its budget.

use qttt_engine::{Action, Position};

use crate::job::{Answers, Goal};
use crate::sliced::{Budget, Sliced};
use crate::{Engine, Progress, Value, is_always_proven};

/// The nodes between two looks at whether a search has found enough.
const ROUND_NODES: i64 = 20_000;
/// Many searches have enough almost at once, so the first looks come sooner.
const FIRST_ROUND_NODES: i64 = 500;

pub(crate) struct Subsearches {
    engine: Engine,
    pub(crate) budget: Budget,
}

impl Subsearches {
    pub(crate) fn new(engine: &Engine, budget: Budget) -> Self {
        Self { engine: engine.clone(), budget }
    }

    /// Sets up a search, for the caller to run.
    pub(crate) fn start(&self, position: &Position, goal: Goal) -> Sliced<Answers> {
        // Setting up and ranking take about this long.
        self.budget.count(10 * position.setup().area() as i64);
        self.engine.search(position, goal, 0)
    }

    /// Searches until the goal is met, `enough` says so, or the nodes are spent. There is no limit
    /// for a position that is always proven. `enough` is also told the nodes spent so far.
    pub(crate) async fn run_until(
        &self,
        position: &Position,
        goal: Goal,
        nodes: i64,
        enough: &(dyn Fn(&Answers, i64) -> bool + Sync),
    ) -> Answers {
        self.go_on(self.start(position, goal), position, nodes, enough).await
    }

    /// The same for a search that has been set up.
    pub(crate) async fn go_on(
        &self,
        mut search: Sliced<Answers>,
        position: &Position,
        nodes: i64,
        enough: &(dyn Fn(&Answers, i64) -> bool + Sync),
    ) -> Answers {
        let limit = if is_always_proven(position) { i64::MAX } else { nodes };
        let mut spent = 0;
        loop {
            let round = (spent / 4).clamp(FIRST_ROUND_NODES, ROUND_NODES).min(limit - spent).max(1);
            let progress = self.budget.lend(&mut search, round).await;
            spent += round;
            let answers = search.shared.get();
            if progress == Progress::Done || spent >= limit || enough(&answers, spent) {
                return answers.clone();
            }
        }
    }

    pub(crate) async fn run(&self, position: &Position, goal: Goal, nodes: i64) -> Answers {
        self.run_until(position, goal, nodes, &|_, _| false).await
    }

    /// What an action leads to, by a search of its own.
    pub(crate) async fn value_after(
        &self,
        position: &Position,
        action: Action,
        nodes: i64,
    ) -> Value {
        match position.after(action) {
            Ok(after) => self.run(&after, Goal::Value, nodes).await.value,
            Err(_) => Value::Unsearched,
        }
    }
}
