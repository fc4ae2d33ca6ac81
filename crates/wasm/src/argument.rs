//! Checks on what a script passes in.

use wasm_bindgen::{JsError, JsValue};

/// Takes any value, since a `&str` parameter given a number would trap.
pub(crate) fn text(name: &str, value: &JsValue) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("{name} must be a string")))
}

/// Checks a JavaScript number. Left to itself, the boundary would wrap `-1` and truncate `1.5`.
pub(crate) fn whole(name: &str, value: f64) -> Result<usize, JsError> {
    if value >= 0.0 && value.fract() == 0.0 {
        // A huge number saturates, and so stays out of range.
        Ok(value as usize)
    } else {
        Err(JsError::new(&format!("{name} must be a whole number, and not negative")))
    }
}
