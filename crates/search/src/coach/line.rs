//! Best play from a position, for both sides.

use qttt_engine::{Action, Position, Variant};

use crate::job::{Answers, Goal};
use crate::sliced::{Shared, Sliced};
use crate::subsearch::Subsearches;
use crate::{Engine, Progress, Search, Value};

/// The length of a line that follows estimates. A longer one would only be a game between bots.
const GUESSED_ACTIONS: usize = 4;
/// The most for an action that needs no proof.
const GUESS_NODES: i64 = 300_000;

/// The search for best play from a position whose value is known.
///
/// If the value is proven, the line ends the game with that score. The winner takes the quickest way,
/// and the loser holds out longest. The line stops at the first flip or measurement that matters.
/// After an estimate it has a few actions.
#[derive(Debug)]
pub struct BestLine(Sliced<Vec<Action>>);

impl Engine {
    /// Prepares to find best play. It is quickest on the engine that found `value`.
    pub fn best_line(&self, position: &Position, value: Value) -> BestLine {
        BestLine(Sliced::new(Vec::new(), |budget, line| {
            let (searches, position) = (Subsearches::new(self, budget), position.clone());
            async move { extend(&searches, position, value, i64::MAX, &line).await }
        }))
    }
}

impl BestLine {
    /// The actions found so far.
    pub fn actions(&self) -> Vec<Action> {
        self.0.shared.get().clone()
    }
}

impl Search for BestLine {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

/// Best play after an action that leads to `value`. It is cut short if a step would take over `nodes`.
pub(super) async fn line_after(
    searches: &Subsearches,
    position: &Position,
    (action, value): (Action, Value),
    nodes: i64,
) -> Vec<Action> {
    let line = Shared::new(Vec::new());
    if let Ok(after) = position.after(action) {
        extend(searches, after, value, nodes, &line).await;
    }
    line.get().clone()
}

async fn extend(
    searches: &Subsearches,
    mut position: Position,
    value: Value,
    nodes: i64,
    line: &Shared<Vec<Action>>,
) {
    let start = searches.budget.spent();
    while position.score().is_none() {
        if position.is_dead() && position.setup().variant() == Variant::Classic {
            return line.get().extend(position.open_squares().map(Action::Classic));
        }
        if !value.is_certain() && line.get().len() == GUESSED_ACTIONS {
            return;
        }
        // A win is soon over, but a draw may fill a board of thousands of squares.
        let spent = if value.winner().is_some() { 0 } else { searches.budget.spent() - start };
        let Some(action) = best_action(searches, &position, value, nodes - spent).await else {
            return;
        };
        if position.play(action).is_err() {
            return;
        }
        line.get().push(action);
    }
}

/// An action that keeps the value. There is none if it can't be found in time, or chance must decide.
async fn best_action(
    searches: &Subsearches,
    position: &Position,
    value: Value,
    nodes: i64,
) -> Option<Action> {
    let player = position.to_act();
    let keeps = |found: Value| match value {
        Value::Wins(winner) => found.winner() == Some(winner),
        _ => found == value,
    };
    let is_found = |answers: &Answers| {
        keeps(answers.value) && answers.actions.iter().any(|each| keeps(each.1))
    };
    // Any action of a player who is sure to lose keeps that so.
    let needs_proof = value.exact().is_some() || value.winner() == Some(player);
    let nodes = if needs_proof { nodes } else { nodes.min(GUESS_NODES) };
    let enough = |answers: &Answers, _| value.is_certain() && is_found(answers);
    let search = searches.start(position, Goal::EveryValue);
    if let Some(score) = value.proven() {
        search.shared.get().range = score..=score;
    }
    let answers = searches.go_on(search, position, nodes, &enough).await;

    let ranking = answers.ranking(player);
    if position.waits_for_chance() && !(value.is_certain() && ranking.iter().all(|it| keeps(it.1)))
    {
        return None;
    }
    match needs_proof {
        true => ranking.iter().find(|each| keeps(each.1)).map(|each| each.0),
        false => answers.choice,
    }
}
