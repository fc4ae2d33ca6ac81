//! How the engine's types are written in JSON answers.

use serde_json::Value;

/// X's points less O's, with whole numbers written whole (`1`, not `1.0`), or null.
pub fn score(margin: Option<f64>) -> Value {
    match margin {
        None => Value::Null,
        Some(margin) if margin.fract() == 0.0 => (margin as i8).into(),
        Some(margin) => margin.into(),
    }
}
