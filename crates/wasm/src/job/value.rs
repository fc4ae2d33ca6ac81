use qttt_search as search;
use serde::Serialize;
use tsify::Tsify;

use crate::view::Player;

/// What a position is worth to X. The kinds have no field in common, so can't be mixed up.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Value {
    /// X's points less O's under perfect play.
    Proven { score: f64 },
    /// X's expected score under perfect play, where chance has a part. It is exact.
    Expected { mean: f64 },
    /// A player is proven to win, outright or on the tie-break.
    Wins { player: Player },
    /// A guess at the score, between -1 and 1.
    Estimate { guess: f32 },
}

impl Value {
    /// What was not searched has no value.
    pub(crate) fn new(value: search::Value) -> Option<Self> {
        Some(match value {
            search::Value::Proven(score) => Self::Proven { score: score.margin() },
            search::Value::Expected(mean) => Self::Expected { mean: mean.into() },
            search::Value::Wins(player) => Self::Wins { player: player.into() },
            search::Value::Estimate(guess) => Self::Estimate { guess },
            search::Value::Unsearched => return None,
        })
    }
}
