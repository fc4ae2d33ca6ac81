//! Says in words what a position or an action is worth.

use std::ops::RangeInclusive;

use qttt_engine::{Position, Score};
use qttt_search::Value;

/// A sentence on a position's value.
pub fn sentence(position: &Position, value: Value, exact: Option<f64>) -> String {
    let phrase = phrase(value, exact);
    match exact {
        Some(_) if position.score().is_some() => format!("The game is over: {phrase}."),
        Some(_) => format!("With perfect play: {phrase}."),
        None => format!("Not proven in time: {phrase}."),
    }
}

/// What is proven of a value, if that is something but not everything.
pub fn range(range: &RangeInclusive<Score>) -> Option<&'static str> {
    match (*range.start(), *range.end()) {
        (least, most) if least == most => None,
        (Score::XWinsTieBreak, _) => Some("X wins, on the tie-break or outright"),
        (_, Score::OWinsTieBreak) => Some("O wins, on the tie-break or outright"),
        (Score::Draw, _) => Some("O can't force a win"),
        (_, Score::Draw) => Some("X can't force a win"),
        _ => None,
    }
}

/// A value in a few words, with its number from X's side.
pub fn phrase(value: Value, exact: Option<f64>) -> String {
    match (value, exact) {
        (Value::Estimate(_), Some(expected)) => format!("X expects {expected}"),
        (Value::Proven(score), _) => format!("{} ({})", outcome(score), score.margin()),
        // Adding zero turns -0.00 into +0.00.
        (Value::Estimate(margin), None) => {
            format!("estimated at {:+.2}", (margin * 100.0).round() / 100.0 + 0.0)
        }
    }
}

/// How a game ends, in a few words.
pub fn outcome(score: Score) -> &'static str {
    match score {
        Score::XWins => "X wins",
        Score::XWinsTieBreak => "X wins the tie-break",
        Score::Draw => "a draw",
        Score::OWinsTieBreak => "O wins the tie-break",
        Score::OWins => "O wins",
    }
}
