//! What can be asked of a search.

use qttt_engine::{Action, Game};
use qttt_search::{Analysis, Bot, Engine, Progress, Review, Search, Solver};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use super::answer::{ActionValue, Answer, Moment};
use crate::view::Value;

/// On a board with a longer side, the page zooms, and has room to number only the best few actions.
const LONGEST_VALUED_SIDE: usize = 9;
const BEST_FEW: usize = 5;

/// A question about a game. Its answer has the same `kind`.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
    /// What a bot of this level plays next.
    Move { level: String },
    /// The position's value.
    Solve,
    /// The value of each legal action.
    Analyse,
    /// Whether this action is as good as the best.
    Judge { action: String },
    /// The value after each action played, and the mistakes.
    Review,
}

/// The search that answers a question.
pub(super) enum Inquiry {
    Move(Box<Bot>),
    Solve(Solver),
    Analyse { analysis: Analysis, large: bool },
    Judge(Analysis, Action),
    Review { review: Review, large: bool },
}

impl Inquiry {
    pub(super) fn new(engine: &Engine, question: Question, game: &Game) -> Result<Self, JsError> {
        let position = game.position();
        let large = position.setup().width().max(position.setup().height()) > LONGEST_VALUED_SIDE;
        Ok(match question {
            Question::Move { level } => {
                let level = level.parse()?;
                let seed = getrandom::u64().map_err(|_| JsError::new("no seed is available"))?;
                Self::Move(Box::new(engine.bot(position, level, seed)?))
            }
            Question::Solve => Self::Solve(engine.solver(position)),
            Question::Analyse => Self::Analyse { analysis: engine.analysis(position), large },
            Question::Judge { action } => Self::Judge(engine.analysis(position), action.parse()?),
            Question::Review => Self::Review { review: engine.review(game), large },
        })
    }

    pub(super) fn advance(&mut self, nodes: u64) -> Progress {
        match self {
            Self::Move(bot) => bot.advance(nodes),
            Self::Solve(solver) => solver.advance(nodes),
            Self::Analyse { analysis, .. } => analysis.advance(nodes),
            Self::Judge(analysis, action) => match analysis.advance(nodes) {
                // The other actions' values can no longer change the verdict.
                _ if analysis.exact().and(analysis.exact_after(*action)).is_some() => {
                    Progress::Done
                }
                progress => progress,
            },
            Self::Review { review, .. } => review.advance(nodes),
        }
    }

    pub(super) fn answer(&self) -> Answer {
        match self {
            Self::Move(bot) => Answer::Move { action: bot.action().to_string() },
            Self::Solve(solver) => {
                Answer::Solve { value: Value::new(solver.value(), solver.exact()) }
            }
            Self::Analyse { analysis, large } => {
                let shown = match (large, analysis.value().proven()) {
                    (false, _) => usize::MAX,
                    (true, None) => BEST_FEW,
                    // Once the game is decided, hundreds of squares are as good as each other.
                    (true, Some(_)) => 1,
                };
                let ranking = analysis.ranking().into_iter().take(shown);
                let actions = ranking.map(|each| ActionValue::new(analysis, each)).collect();
                Answer::Analyse { value: Value::new(analysis.value(), analysis.exact()), actions }
            }
            Self::Judge(analysis, action) => Answer::Judge {
                value: value_of(analysis, *action),
                keeps_value: analysis.keeps_value(*action),
                keeps_outcome: analysis.keeps_outcome(*action),
            },
            Self::Review { review, large } => {
                let moments = review.moments().into_iter().enumerate().map(|(index, moment)| {
                    let mut alternatives = review.alternatives(index);
                    alternatives.retain(|each| each.keeps_value || !large);
                    Some(Moment::new(moment?, alternatives))
                });
                Answer::Review { moments: moments.collect() }
            }
        }
    }
}

fn value_of(analysis: &Analysis, action: Action) -> Option<Value> {
    let (_, value) = analysis.actions().into_iter().find(|each| each.0 == action)?;
    Some(Value::new(value, analysis.exact_after(action)))
}
