use qttt_engine::{Player, Score};

/// A smaller gap between two estimates means little. Proven values differ by more, or not at all.
pub(crate) const NOISE: f32 = 0.3;

/// Keeps an estimate apart from a proven win.
pub(crate) const SUREST: f32 = 0.99;

/// What a position or an action is worth to X.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The score under perfect play.
    Proven(Score),
    /// A guess at [`Score::margin`], strictly between -1 and 1.
    ///
    /// Under chance rules every value short of a certain win is given as this, though it may be exact:
    /// see [`Solver::exact`](crate::Solver::exact).
    Estimate(f32),
}

impl Value {
    /// The score, if it is a fact.
    pub fn proven(self) -> Option<Score> {
        match self {
            Self::Proven(score) => Some(score),
            Self::Estimate(_) => None,
        }
    }

    /// A player's margin, proven or guessed.
    pub(crate) fn worth_to(self, player: Player) -> f32 {
        let margin = match self {
            Self::Proven(score) => score.margin() as f32,
            Self::Estimate(guess) => guess,
        };
        if player == Player::X { margin } else { -margin }
    }
}
