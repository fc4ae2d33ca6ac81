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

/// Takes any value, since an `f64` parameter would read `null` as 0 and `"1"` as 1.
pub(crate) fn strict(name: &str, value: &JsValue) -> Result<usize, JsError> {
    whole(name, value.as_f64().unwrap_or(f64::NAN))
}

/// Converts as JavaScript's `+` does, since scripts rely on passing `"1"` to some methods. An `f64`
/// parameter would too, but its error for a `BigInt` or a symbol names no argument.
pub(crate) fn lenient(name: &str, value: &JsValue) -> Result<usize, JsError> {
    whole(name, f64::try_from(value).unwrap_or(f64::NAN))
}
