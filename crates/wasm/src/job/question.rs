//! What can be asked of a search.

use qttt_engine::{Action, Game};
use qttt_search::{Analysis, Bot, Progress, Review, Search, Solver};
use wasm_bindgen::{JsError, JsValue};

use super::answer::{ActionValue, Answer, Moment};
use crate::argument::text;

/// On a board with a longer side, the page zooms, and has room to number only the best few actions.
const LONGEST_VALUED_SIDE: usize = 9;
const BEST_FEW: usize = 5;

/// The search that answers a question.
pub(super) enum Inquiry {
    Move(Box<Bot>),
    Solve(Solver),
    Analyse { analysis: Analysis, large: bool },
    Judge(Analysis, Action),
    Review(Review),
}

impl Inquiry {
    pub(super) fn new(question: &str, detail: &JsValue, game: &Game) -> Result<Self, JsError> {
        let position = game.position();
        Ok(match question {
            "move" => {
                let level = text("a level", detail)?.parse()?;
                let seed = getrandom::u64().map_err(|_| JsError::new("no seed is available"))?;
                Self::Move(Box::new(Bot::new(position, level, seed)?))
            }
            "solve" => Self::Solve(Solver::new(position)),
            "analyse" => {
                let setup = position.setup();
                let large = setup.width().max(setup.height()) > LONGEST_VALUED_SIDE;
                Self::Analyse { analysis: Analysis::new(position), large }
            }
            "judge" => Self::Judge(Analysis::new(position), text("an action", detail)?.parse()?),
            "review" => Self::Review(Review::new(game)),
            _ => return Err(JsError::new("no such question")),
        })
    }

    pub(super) fn advance(&mut self, nodes: u64) -> Progress {
        match self {
            Self::Move(bot) => bot.advance(nodes),
            Self::Solve(solver) => solver.advance(nodes),
            Self::Analyse { analysis, .. } | Self::Judge(analysis, _) => analysis.advance(nodes),
            Self::Review(review) => review.advance(nodes),
        }
    }

    pub(super) fn answer(&self) -> Answer {
        match self {
            Self::Move(bot) => Answer::Move { action: bot.action().to_string() },
            Self::Solve(solver) => Answer::Solve { value: solver.value().into() },
            Self::Analyse { analysis, large } => {
                let shown = match (large, analysis.value().proven()) {
                    (false, _) => usize::MAX,
                    (true, None) => BEST_FEW,
                    // Once the game is decided, hundreds of squares are as good as each other.
                    (true, Some(_)) => 1,
                };
                let ranking = analysis.ranking().into_iter().take(shown);
                let actions = ranking.map(ActionValue::from).collect();
                Answer::Analyse { value: analysis.value().into(), actions }
            }
            Self::Judge(analysis, action) => Answer::Judge {
                value: (analysis.actions().iter())
                    .find_map(|&(each, value)| (each == *action).then(|| value.into())),
                keeps_value: analysis.keeps_value(*action),
                keeps_outcome: analysis.keeps_outcome(*action),
            },
            Self::Review(review) => {
                let moments = review.moments().into_iter();
                Answer::Review { moments: moments.map(|moment| moment.map(Moment::from)).collect() }
            }
        }
    }
}
