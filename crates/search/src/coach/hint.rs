//! The idea behind a good action, which a player is told before the action itself.

use qttt_engine::{Action, IllegalAction, Phase, Position};

use super::Plan;
use super::line::line_after;
use crate::job::Goal;
use crate::sliced::Sliced;
use crate::subsearch::Subsearches;
use crate::{Engine, Progress, Search, Value};

/// For each of a hint's searches. A person is waiting.
const NODES: i64 = 3_000_000;

/// What to look for in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The player can win in this way.
    Win(Plan),
    /// The opponent threatens to win at once in this way, or would by the other collapse.
    Defend(Plan),
    /// Some actions lose, one of them in this way.
    Avoid(Plan),
    /// Nothing is forced or threatened.
    Quiet,
}

/// The search for the idea behind an action. It ends by itself on any board.
#[derive(Debug)]
pub struct Hint(Sliced<Option<(Idea, Value)>>);

impl Engine {
    /// Prepares to find the idea behind an action, which an analysis or a review has recommended.
    pub fn hint(&self, position: &Position, action: Action) -> Result<Hint, IllegalAction> {
        let action = position.canonical(action)?;
        Ok(Hint(Sliced::new(None, |budget, found| {
            let (searches, position) = (Subsearches::new(self, budget), position.clone());
            async move {
                let value = searches.value_after(&position, action, NODES).await;
                let line = line_after(&searches, &position, (action, value), NODES).await;
                let idea = match idea(&position, action, value, &line) {
                    Some(idea) => idea,
                    None => {
                        pitfall(&searches, &position, value).await.map_or(Idea::Quiet, Idea::Avoid)
                    }
                };
                *found.get() = Some((idea, value));
            }
        })))
    }
}

impl Hint {
    /// The idea, and the value that the action leads to. None until the search is done.
    pub fn idea(&self) -> Option<(Idea, Value)> {
        self.0.shared.get().clone()
    }
}

impl Search for Hint {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

fn idea(position: &Position, action: Action, value: Value, line: &[Action]) -> Option<Idea> {
    let player = position.to_act();
    let play = [&[action], line].concat();
    if let Some(plan) = Plan::in_play(position, &play, player, value.winner() == Some(player)) {
        return Some(Idea::Win(plan));
    }
    let danger = match position.phase() {
        Phase::Collapsing => (position.legal_actions().into_iter())
            .filter(|&other| other != action)
            .find_map(|other| Plan::by_collapse(position, other, player.opponent())),
        _ => Plan::threats(position).into_iter().next(),
    };
    danger.map(Idea::Defend)
}

/// How the opponent wins after a careless action, if the best one does not lose.
async fn pitfall(searches: &Subsearches, position: &Position, best: Value) -> Option<Plan> {
    let player = position.to_act();
    if best.is_loss_for(player) {
        return None;
    }
    let mut losing = searches.run(position, Goal::EveryValue, NODES).await.actions;
    losing.retain(|each| each.1.is_loss_for(player));
    // An action at either end of the list is in a corner, and less like the rest.
    let &careless = losing.get(losing.len() / 2)?;
    let line = line_after(searches, position, careless, NODES).await;
    Plan::in_play(&position.after(careless.0).ok()?, &line, player.opponent(), true)
}
