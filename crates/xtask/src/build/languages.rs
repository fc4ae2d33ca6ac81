//! Builds each translation as a part. English needs none: it is in the code.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use super::{engine, parts};
use crate::shell::read;

/// Each has its messages in `www/languages/NAME.json`.
pub const LANGUAGES: [&str; 6] = ["de", "es", "fr", "pt", "ja", "zh"];

/// A language's script.
pub fn part(language: &str) -> Result<String> {
    Ok(parts::wrapped(language, "", &format!("module.exports={}", table(language)?)))
}

/// All of them in one text for the single file, which would otherwise be over its limit.
pub fn packed() -> Result<String> {
    let tables = LANGUAGES.iter().map(|&language| Ok((language.into(), table(language)?)));
    engine::pack(Value::Object(tables.collect::<Result<_>>()?).to_string().as_bytes())
}

/// The hashes of the English texts, and their translations. Two lists pack better than pairs.
fn table(language: &str) -> Result<Value> {
    let file = format!("www/languages/{language}.json");
    let messages: Map<String, Value> =
        serde_json::from_str(&read(&file)?).with_context(|| format!("cannot read {file}"))?;
    let mut hashes = Vec::new();
    for english in messages.keys() {
        let hash = hash_of(english);
        ensure!(!hashes.contains(&hash), "{english:?} has the hash of another message: reword it");
        hashes.push(hash);
    }
    Ok(json!([hashes, Vec::from_iter(messages.values())]))
}

/// The same as `hashOf` in `www/src/text/language.ts`.
fn hash_of(text: &str) -> u32 {
    text.encode_utf16().fold(0, |hash: u32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
