//! Says in words what a position or an action is worth.

use std::ops::RangeInclusive;

use qttt_engine::{Position, Score};
use qttt_search::Value;

/// A sentence on a position's value.
pub fn sentence(position: &Position, value: Value) -> String {
    let phrase = phrase(value);
    match value.exact() {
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
pub fn phrase(value: Value) -> String {
    match value {
        Value::Proven(score) => format!("{} ({})", outcome(score), score.margin()),
        Value::Expected(mean) => format!("X expects {}", f64::from(mean)),
        Value::Wins(player) => format!("{player} wins, on the tie-break or outright"),
        // Adding zero turns -0.00 into +0.00.
        Value::Estimate(margin) => {
            format!("estimated at {:+.2}", (margin * 100.0).round() / 100.0 + 0.0)
        }
        Value::Unsearched => "not searched".to_owned(),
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
