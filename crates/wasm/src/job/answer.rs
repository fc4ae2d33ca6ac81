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
    /// If a coin was flipped here, what its fall gave X.
    luck: Option<f32>,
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

impl ActionValue {
    pub(super) fn new(
        analysis: &search::Analysis,
        (action, value): (Action, search::Value),
    ) -> Self {
        Self { action: action.to_string(), value: Value::new(value, analysis.exact_after(action)) }
    }
}

impl Moment {
    pub(super) fn new(moment: search::Moment, alternatives: Vec<search::Alternative>) -> Self {
        let alternatives = alternatives.into_iter().map(|each| Alternative {
            action: each.action.to_string(),
            value: Value::new(each.value, each.exact),
            keeps_value: each.keeps_value,
        });
        Self {
            value: Value::new(moment.value, moment.exact),
            luck: moment.luck,
            better: moment.better.map(|action| action.to_string()),
            alternatives: alternatives.collect(),
        }
    }
}
