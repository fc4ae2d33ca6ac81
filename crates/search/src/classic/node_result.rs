//! Scores from the mover's point of view, and what is known of them.

use qttt_engine::{Player, Score};

use crate::Value;
use crate::value::SUREST;

/// Beyond every score. Scores fit in 16 bits.
pub(crate) const INFINITY: i32 = 32_000;
/// The score of a win against every defence that was tried, when some were not. Only proven wins
/// score more, even on a full board.
pub(crate) const LIKELY_WIN: i32 = 20_000;
/// The score that is shown as half a point's lead.
const CLEAR_LEAD: f32 = 420.0;

/// The score of a win with that many marks on the board. Sooner is better.
pub(crate) fn win_at(marks: usize) -> i32 {
    INFINITY - marks as i32
}

/// What a search found: a score, or a bound on it if it lies outside the search's window.
#[derive(Clone, Copy)]
pub(crate) struct NodeResult {
    pub(crate) score: i32,
    /// Whether it rests on no estimate and no unsound pruning.
    pub(crate) sure: bool,
    /// The move that earns it.
    pub(crate) square: Option<u16>,
}

impl NodeResult {
    pub(crate) fn sure(score: i32) -> Self {
        Self { score, sure: true, square: None }
    }

    pub(crate) fn guess(score: i32) -> Self {
        Self { score, sure: false, square: None }
    }

    pub(crate) fn by(self, square: usize) -> Self {
        Self { square: Some(square as u16), ..self }
    }

    pub(crate) fn is_win(self) -> bool {
        self.score > LIKELY_WIN
    }

    pub(crate) fn is_loss(self) -> bool {
        self.score < -LIKELY_WIN
    }

    /// Whether the outcome is certain. A win can be, while a sooner one may have been missed.
    pub(crate) fn is_proof(self) -> bool {
        self.sure || self.is_win() || self.is_loss()
    }

    /// The value to X of a score that is not a mere bound.
    pub(crate) fn value(self, mover: Player) -> Value {
        let score = if mover == Player::X { self.score } else { -self.score };
        if !self.is_proof() {
            let lead = score as f32;
            return Value::Estimate(SUREST * lead / (lead.abs() + CLEAR_LEAD));
        }
        Value::Proven(match score {
            ..0 => Score::OWins,
            0 => Score::Draw,
            1.. => Score::XWins,
        })
    }
}
