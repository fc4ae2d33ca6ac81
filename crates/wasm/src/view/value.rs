use qttt_search as search;
use serde::Serialize;
use tsify::Tsify;

/// What a position is worth to X. The kinds have no field in common, so can't be mixed up.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Value {
    /// X's points less O's under perfect play.
    Proven { score: f64 },
    /// X's expected score under perfect play, where a coin picks the collapses. It is exact.
    Expected { mean: f64 },
    /// A guess at either, between -1 and 1.
    Estimate { guess: f32 },
}

impl Value {
    pub(crate) fn new(value: search::Value, exact: Option<f64>) -> Self {
        match (value, exact) {
            (search::Value::Proven(score), _) => Self::Proven { score: score.margin() },
            (search::Value::Estimate(_), Some(mean)) => Self::Expected { mean },
            (search::Value::Estimate(guess), None) => Self::Estimate { guess },
        }
    }
}
