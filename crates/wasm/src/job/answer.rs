//! The form of each answer.

use qttt_engine::Action;
use qttt_search as search;
use serde::Serialize;
use tsify::Tsify;

use crate::view::Value;

/// What a job has found so far.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Move {
        action: String,
    },
    Solve {
        value: Value,
    },
    Analyse {
        value: Value,
        /// The best first.
        actions: Vec<ActionValue>,
    },
    #[serde(rename_all = "camelCase")]
    Judge {
        /// What the action leads to, if it is legal.
        value: Option<Value>,
        keeps_value: bool,
        /// Whether it wins, draws or loses as the best does, tie-break or not.
        keeps_outcome: bool,
    },
    Review {
        /// The position after each number of actions. The last is known first.
        moments: Vec<Option<Moment>>,
    },
}

#[derive(Serialize, Tsify)]
pub struct ActionValue {
    action: String,
    value: Value,
}

/// One position of a reviewed game.
#[derive(Serialize, Tsify)]
pub struct Moment {
    value: Value,
    /// An action that keeps that value, if the one played gave some up.
    better: Option<String>,
    /// With `better`, the verdict on each action. A large board lists only those that keep the value.
    alternatives: Vec<Alternative>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Alternative {
    action: String,
    value: Value,
    keeps_value: bool,
}

impl From<(Action, search::Value)> for ActionValue {
    fn from((action, value): (Action, search::Value)) -> Self {
        Self { action: action.to_string(), value: value.into() }
    }
}

impl Moment {
    pub(super) fn new(moment: search::Moment, alternatives: Vec<search::Alternative>) -> Self {
        let alternatives = alternatives.into_iter().map(|each| Alternative {
            action: each.action.to_string(),
            value: each.value.into(),
            keeps_value: each.keeps_value,
        });
        Self {
            value: moment.value.into(),
            better: moment.better.map(|action| action.to_string()),
            alternatives: alternatives.collect(),
        }
    }
}
