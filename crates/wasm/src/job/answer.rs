//! The form of each answer. Where a value is missing, no search has reached it.

use qttt_engine::{Action, Player};
use qttt_search as search;
use serde::Serialize;
use tsify::Tsify;

use super::coach::{Idea, Mistake};
use super::value::Value;

/// What a job has found so far.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    Move {
        action: String,
    },
    Solve {
        value: Option<Value>,
    },
    Analyse {
        value: Option<Value>,
        /// Those that have been searched, the best first.
        actions: Vec<ActionValue>,
    },
    Judge {
        verdict: Option<Verdict>,
    },
    Hint {
        idea: Option<Idea>,
        /// What the recommended action leads to.
        value: Option<Value>,
    },
    Review {
        /// The position after each number of actions. The last is known first.
        moments: Vec<Option<Moment>>,
        accuracy: Accuracies,
    },
}

#[derive(Serialize, Tsify)]
pub struct ActionValue {
    action: String,
    value: Value,
}

/// What a search of its own has found of an action.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    value: Option<Value>,
    is_proven: bool,
    /// Whether it wins, draws or loses as the best does, tie-break or not.
    keeps_outcome: bool,
    /// Why it is worse than the best, if it is.
    mistake: Option<Mistake>,
}

/// One position of a reviewed game.
#[derive(Serialize, Tsify)]
pub struct Moment {
    value: Value,
    /// If chance acted here and changed the value, what it gave X.
    luck: Option<f32>,
    /// What was wrong with the action played here, if anything.
    mistake: Option<Mistake>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
pub struct Accuracies {
    x: Accuracy,
    o: Accuracy,
}

/// How often a player could have given up value, and how often they did.
#[derive(Serialize, Tsify)]
pub struct Accuracy {
    decisions: usize,
    mistakes: usize,
}

impl Answer {
    pub(super) fn analysis(value: search::Value, actions: Vec<(Action, search::Value)>) -> Self {
        let searched = |(action, value): (Action, _)| {
            Some(ActionValue { value: Value::new(value)?, action: action.to_string() })
        };
        Self::Analyse {
            value: Value::new(value),
            actions: actions.into_iter().filter_map(searched).collect(),
        }
    }

    pub(super) fn review(review: &search::Review) -> Self {
        let moment = |(index, moment): (usize, Option<search::Moment>)| {
            let mistake = review.mistake(index).map(Mistake::from);
            Some(Moment { value: Value::new(moment?.value)?, luck: moment?.luck, mistake })
        };
        let accuracy = |player| {
            let search::Accuracy { decisions, mistakes, .. } = review.accuracy(player);
            Accuracy { decisions, mistakes }
        };
        Self::Review {
            moments: review.moments().into_iter().enumerate().map(moment).collect(),
            accuracy: Accuracies { x: accuracy(Player::X), o: accuracy(Player::O) },
        }
    }
}

impl From<search::Verdict> for Verdict {
    fn from(verdict: search::Verdict) -> Self {
        Self {
            value: Value::new(verdict.value),
            is_proven: verdict.is_proven,
            keeps_outcome: verdict.keeps_outcome,
            mistake: verdict.mistake.map(Mistake::from),
        }
    }
}
