//! Checks on what a script passes in. No argument is converted from another type.
//!
//! Each check takes a `JsValue`, because wasm-bindgen converts typed parameters silently: it would read
//! `null` as 0, `"1"` as 1 and `1.5` as 1, and trap on a number given for a string.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

/// An object from the page's own code. It goes by way of JSON, as stored games do, so that the download
/// holds one reader for each type.
pub(crate) fn object<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError>
where
    T::JsType: Clone,
{
    let json = js_sys::JSON::stringify(&value.js_value()).ok().and_then(|json| json.as_string());
    Ok(from_json(&json.unwrap_or_default())?)
}

pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    T::deserialize(&serde_json::from_str::<Value>(json)?)
}

pub(crate) fn text(name: &str, value: &JsValue) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("{name} must be a string")))
}

/// A boolean, which is false if it is left out.
pub(crate) fn flag(name: &str, value: &JsValue) -> Result<bool, JsError> {
    let flag = if value.is_undefined() { Some(false) } else { value.as_bool() };
    flag.ok_or_else(|| JsError::new(&format!("{name} must be a boolean")))
}

/// A number from 0 up, which may have a fraction or be infinite.
pub(crate) fn non_negative(name: &str, value: &JsValue) -> Result<f64, JsError> {
    let number = value.as_f64().filter(|&number| number >= 0.0);
    number.ok_or_else(|| JsError::new(&format!("{name} must be a number, and not negative")))
}

/// A whole number from 0 up. A huge one becomes `usize::MAX`, and so stays out of any range.
pub(crate) fn whole(name: &str, value: &JsValue) -> Result<usize, JsError> {
    match value.as_f64() {
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as usize),
        _ => Err(JsError::new(&format!("{name} must be a whole number, and not negative"))),
    }
}
