//! Builds each translation as a part. English needs none: it is in the code.

use anyhow::{Context, Result};
use serde_json::Value;

use super::parts;
use crate::shell::read;

/// Each has its messages in `www/languages/NAME.json`.
pub const LANGUAGES: [&str; 6] = ["de", "es", "fr", "pt", "ja", "zh"];

/// A language's script, which exports its messages by their English text.
pub fn part(language: &str) -> Result<String> {
    let file = format!("www/languages/{language}.json");
    let messages: Value =
        serde_json::from_str(&read(&file)?).with_context(|| format!("cannot read {file}"))?;
    Ok(parts::wrapped(language, "", &format!("module.exports={messages}")))
}
