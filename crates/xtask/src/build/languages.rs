//! Builds each translation as a part. English needs none: it is in the code.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use super::parts;
use crate::shell::read;

/// Each has its messages in `www/languages/NAME.json`.
pub const LANGUAGES: [&str; 6] = ["de", "es", "fr", "pt", "ja", "zh"];

/// A language's script, which exports its messages by their English text.
pub fn part(language: &str) -> Result<String> {
    Ok(parts::wrapped(
        language,
        "",
        &format!("module.exports={}", Value::from(messages(language)?)),
    ))
}

/// Every language's script, for the single file. They share one list of the English texts, which
/// would otherwise be nearly half of each.
pub fn all_parts() -> Result<String> {
    let english = Vec::from_iter(messages(LANGUAGES[0])?.keys().cloned());
    let mut script = format!("{{const english={};", Value::from(english.clone()));
    for language in LANGUAGES {
        let messages = messages(language)?;
        ensure!(messages.len() == english.len(), "the languages have different messages");
        let texts = Value::from_iter(english.iter().map(|key| messages.get(key).cloned()));
        let exports = format!("Object.fromEntries({texts}.map((text,at)=>[english[at],text]))");
        script += &parts::wrapped(language, "", &format!("module.exports={exports}"));
    }
    Ok(script + "}")
}

fn messages(language: &str) -> Result<Map<String, Value>> {
    let file = format!("www/languages/{language}.json");
    serde_json::from_str(&read(&file)?).with_context(|| format!("cannot read {file}"))
}
