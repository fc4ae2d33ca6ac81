//! Builds each translation as a part. English needs none: it is in the code.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use super::parts;
use crate::shell::read;

/// Each has its messages in `www/languages/NAME.json`.
pub const LANGUAGES: [&str; 6] = ["de", "es", "fr", "pt", "ja", "zh"];

/// A language's script, in which a hash stands for each English text.
pub fn part(language: &str) -> Result<String> {
    let file = format!("www/languages/{language}.json");
    let messages: Map<String, Value> =
        serde_json::from_str(&read(&file)?).with_context(|| format!("cannot read {file}"))?;
    let mut hashed = Map::new();
    for (english, message) in messages {
        let clash = hashed.insert(hash_of(&english).to_string(), message);
        ensure!(clash.is_none(), "{english:?} has the hash of another message: reword it");
    }
    Ok(parts::wrapped(language, "", &format!("module.exports={}", Value::from(hashed))))
}

/// The same as `hashOf` in `www/src/text/language.ts`.
fn hash_of(text: &str) -> u32 {
    text.encode_utf16().fold(0, |hash: u32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
