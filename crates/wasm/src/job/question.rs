//! What can be asked of a search.

use qttt_engine::Game;
use qttt_search::{
    Analysis, Bot, Engine, Hint, Judge, Progress, Review, Search, Shortlist, Solver,
};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use super::answer::{Answer, Verdict};
use super::value::Value;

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
    /// Whether this action is as good as the best, which a review may have named already.
    Judge { action: String, best: Option<String> },
    /// The idea behind this action.
    Hint { action: String },
    /// The value after each action played, and the mistakes.
    Review,
}

/// The search that answers a question.
pub(super) enum Inquiry {
    Move(Box<Bot>),
    Solve(Solver),
    Analyse(Box<Analysis>),
    Shortlist(Shortlist),
    Judge(Judge),
    Hint(Hint),
    Review(Review),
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
            Question::Analyse if large => Self::Shortlist(engine.shortlist(position, BEST_FEW)),
            Question::Analyse => Self::Analyse(Box::new(engine.analysis(position))),
            Question::Judge { action, best } => {
                let best = best.map(|best| best.parse()).transpose()?;
                Self::Judge(engine.judge(position, action.parse()?, best)?)
            }
            Question::Hint { action } => Self::Hint(engine.hint(position, action.parse()?)?),
            Question::Review => Self::Review(engine.review(game)),
        })
    }

    pub(super) fn advance(&mut self, nodes: u64) -> Progress {
        match self {
            Self::Move(bot) => bot.advance(nodes),
            Self::Solve(solver) => solver.advance(nodes),
            Self::Analyse(analysis) => analysis.advance(nodes),
            Self::Shortlist(shortlist) => shortlist.advance(nodes),
            Self::Judge(judge) => judge.advance(nodes),
            Self::Hint(hint) => hint.advance(nodes),
            Self::Review(review) => review.advance(nodes),
        }
    }

    /// Whether it must go on past its time. A slow device would otherwise number no move at all.
    pub(super) fn needs_more_time(&self) -> bool {
        matches!(self, Self::Shortlist(shortlist) if shortlist.actions().is_empty())
    }

    pub(super) fn answer(&self) -> Answer {
        match self {
            Self::Move(bot) => Answer::Move { action: bot.action().to_string() },
            Self::Solve(solver) => Answer::Solve { value: Value::new(solver.value()) },
            Self::Analyse(analysis) => Answer::analysis(analysis.value(), analysis.ranking()),
            Self::Shortlist(shortlist) => Answer::analysis(shortlist.value(), shortlist.actions()),
            Self::Judge(judge) => Answer::Judge { verdict: judge.verdict().map(Verdict::from) },
            Self::Hint(hint) => {
                let (idea, value) = hint.idea().unzip();
                Answer::Hint { idea: idea.map(Into::into), value: value.and_then(Value::new) }
            }
            Self::Review(review) => Answer::review(review),
        }
    }
}
