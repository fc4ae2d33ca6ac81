//! The best few actions of a board that has too many to value them all.

use qttt_engine::{Action, Position};

use crate::job::{Answers, Goal};
use crate::sliced::{Shared, Sliced};
use crate::subsearch::Subsearches;
use crate::value::NOISE;
use crate::{Engine, Progress, Search, Value};

/// What the search of the position gets in each round, and so does each check that the round runs.
const ROUND_NODES: i64 = 100_000;

/// The search for the best few actions. A search of the position ranks them, and each is then checked
/// by a search of its own. One that turns out to lose, or to be far behind the best, is left out.
#[derive(Debug)]
pub struct Shortlist(Sliced<Listed>);

#[derive(Debug)]
struct Listed {
    value: Value,
    actions: Vec<(Action, Value)>,
}

impl Engine {
    /// Prepares to find up to `length` actions, with this engine's table.
    pub fn shortlist(&self, position: &Position, length: usize) -> Shortlist {
        let listed = Listed { value: Value::Unsearched, actions: Vec::new() };
        Shortlist(Sliced::new(listed, |budget, listed| {
            let (searches, position) = (Subsearches::new(self, budget), position.clone());
            Checker { searches, position, length, checks: Vec::new() }.run(listed)
        }))
    }
}

impl Shortlist {
    /// The position's value as far as it is known.
    pub fn value(&self) -> Value {
        self.0.shared.get().value
    }

    /// The actions and their values, the best first. Once the game is decided there is only one,
    /// since hundreds may be as good as each other.
    pub fn actions(&self) -> Vec<(Action, Value)> {
        self.0.shared.get().actions.clone()
    }
}

impl Search for Shortlist {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

/// The search of the position that one action leads to.
struct Check {
    action: Action,
    value: Value,
    nodes: i64,
    /// None once it is done, or has been set aside to save memory.
    search: Option<Sliced<Answers>>,
}

struct Checker {
    searches: Subsearches,
    position: Position,
    length: usize,
    checks: Vec<Check>,
}

impl Checker {
    async fn run(mut self, listed: Shared<Listed>) {
        let player = self.position.to_act();
        let mut main = self.searches.start(&self.position, Goal::EveryValue);
        loop {
            let progress = self.searches.budget.lend(&mut main, ROUND_NODES).await;
            let (value, mut ranking) = {
                let answers = main.shared.get();
                (answers.value, answers.ranking(player))
            };
            self.searches.budget.count(ranking.len() as i64);
            let leader = ranking.first().copied();
            ranking.retain(|&(action, value)| {
                let loses = value.is_loss_for(player) || self.checked(action).0.is_loss_for(player);
                value != Value::Unsearched && !loses
            });
            ranking.truncate(if value.is_certain() { 0 } else { self.length });
            self.check_candidates(&ranking).await;

            let mut actions = self.passed(&ranking);
            if actions.is_empty() {
                actions.extend(ranking.first().copied().or(leader).map(|it| self.corrected(it)));
            }
            let value = actions.first().filter(|_| !value.is_certain()).map_or(value, |it| it.1);
            *listed.get() = Listed { value, actions };
            if progress == Progress::Done {
                return;
            }
        }
    }

    /// What an action's own search has found, and the nodes that it has had.
    fn checked(&self, action: Action) -> (Value, i64) {
        let check = self.checks.iter().find(|check| check.action == action);
        check.map_or((Value::Unsearched, 0), |check| (check.value, check.nodes))
    }

    fn corrected(&self, (action, value): (Action, Value)) -> (Action, Value) {
        (action, Some(self.checked(action).0).filter(|own| own.is_certain()).unwrap_or(value))
    }

    /// Checks every new candidate, so that the list has no gaps whenever the caller stops. If none is
    /// new, it goes on with the check that has had the least.
    async fn check_candidates(&mut self, candidates: &[(Action, Value)]) {
        for check in &mut self.checks {
            check.search.take_if(|_| candidates.iter().all(|each| each.0 != check.action));
        }
        let open = candidates.iter().filter(|&&each| !self.corrected(each).1.is_certain());
        let open: Vec<Action> = open.map(|each| each.0).collect();
        let least = open.iter().copied().min_by_key(|&action| self.checked(action).1);
        for action in open {
            if Some(action) == least || self.checked(action).1 == 0 {
                self.check(action).await;
            }
        }
    }

    async fn check(&mut self, action: Action) {
        let Ok(after) = self.position.after(action) else { return };
        let place = self.checks.iter().position(|check| check.action == action);
        let mut check = match place {
            Some(place) => self.checks.swap_remove(place),
            None => Check { action, value: Value::Unsearched, nodes: 0, search: None },
        };
        let search = check.search.get_or_insert_with(|| self.searches.start(&after, Goal::Value));
        self.searches.budget.lend(search, ROUND_NODES).await;
        check.value = search.shared.get().value;
        check.nodes += ROUND_NODES;
        self.checks.push(check);
    }

    fn passed(&self, candidates: &[(Action, Value)]) -> Vec<(Action, Value)> {
        let player = self.position.to_act();
        let own_worth = |(action, value): (Action, Value)| match self.checked(action) {
            _ if value.is_certain() => value.worth_to(player),
            (own, _) if own.is_loss_for(player) => None,
            (own, _) => own.worth_to(player),
        };
        let best = candidates.iter().filter_map(|&each| own_worth(each)).fold(-1.0, f32::max);
        let passes = |each: &_| own_worth(*each).is_some_and(|own| best - own < 2.0 * NOISE);
        let mut passed: Vec<_> =
            candidates.iter().copied().filter(passes).map(|each| self.corrected(each)).collect();
        if let Some(&win) = passed.iter().find(|each| each.1.winner() == Some(player)) {
            passed = vec![win];
        }
        passed
    }
}
