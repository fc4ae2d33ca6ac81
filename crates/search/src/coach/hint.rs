//! The idea behind a good action, which a player is told before the action itself.

use qttt_engine::{Action, IllegalAction, Phase, Position};

use super::Plan;
use super::line::line_after;
use crate::sliced::Sliced;
use crate::subsearch::Subsearches;
use crate::{Engine, Progress, Search, Value};

/// For the action's value, and again for the play after it. A person is waiting.
const NODES: i64 = 3_000_000;

/// What to look for in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The player can win in this way.
    Win(Plan),
    /// The opponent threatens to win at once in this way, or would by the other collapse.
    Defend(Plan),
    /// Nothing is forced or threatened.
    Quiet,
}

/// The search for the idea behind an action. It ends by itself on any board.
#[derive(Debug)]
pub struct Hint(Sliced<Option<(Idea, Value)>>);

impl Engine {
    /// Prepares to find the idea behind an action, which an analysis or a review has recommended.
    pub fn hint(&self, position: &Position, action: Action) -> Result<Hint, IllegalAction> {
        position.check(action)?;
        Ok(Hint(Sliced::new(None, |fuel, found| {
            let (searches, position) = (Subsearches::new(self, fuel), position.clone());
            async move {
                let value = searches.value_after(&position, action, NODES).await;
                let line = line_after(&searches, &position, (action, value), NODES).await;
                *found.get() = Some((idea(&position, action, value, &line), value));
            }
        })))
    }
}

impl Hint {
    /// The idea, and the value that the action leads to. None until the search is done.
    pub fn idea(&self) -> Option<(Idea, Value)> {
        self.0.findings.get().clone()
    }
}

impl Search for Hint {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

fn idea(position: &Position, action: Action, value: Value, line: &[Action]) -> Idea {
    let player = position.to_act();
    let play = [&[action], line].concat();
    if let Some(plan) = Plan::in_play(position, &play, player, value.winner() == Some(player)) {
        return Idea::Win(plan);
    }
    let danger = match position.phase() {
        Phase::Collapsing => (position.legal_actions().into_iter())
            .filter(|&other| other != action)
            .find_map(|other| Plan::by_collapse(position, other, player.opponent())),
        _ => Plan::threats(position).into_iter().next(),
    };
    danger.map_or(Idea::Quiet, Idea::Defend)
}
