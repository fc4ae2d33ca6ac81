//! The relays that the arguments name.

use std::fs;

use anyhow::{Context, Result, ensure};
use nostr::Url;

/// Each address once, so that no relay gets the events of two checks.
pub fn addresses(arguments: &[String]) -> Result<Vec<String>> {
    let (mut addresses, mut seen) = (Vec::new(), Vec::new());
    for argument in arguments {
        let named = if argument.contains("://") { vec![argument.clone()] } else { read(argument)? };
        for address in named {
            let url =
                parse(&address).with_context(|| format!("{address:?} is not a relay's address"))?;
            if !seen.contains(&url) {
                seen.push(url);
                addresses.push(address);
            }
        }
    }
    Ok(addresses)
}

fn parse(address: &str) -> Result<Url> {
    ensure!(
        address.starts_with("ws://") || address.starts_with("wss://"),
        "it must start with ws:// or wss://"
    );
    Ok(Url::parse(address)?)
}

fn read(file: &str) -> Result<Vec<String>> {
    let script = fs::read_to_string(file).with_context(|| {
        format!("{file} is neither a ws:// or wss:// address nor a file that can be read")
    })?;
    let addresses = quoted_strings(&script);
    ensure!(!addresses.is_empty(), "{file} lists no relays in quotes");
    Ok(addresses)
}

/// The strings in some JavaScript, except those in comments.
fn quoted_strings(mut script: &str) -> Vec<String> {
    const DELIMITERS: [(&str, &str); 4] = [("\"", "\""), ("'", "'"), ("//", "\n"), ("/*", "*/")];
    let mut strings = Vec::new();
    while let Some((at, start, end)) =
        DELIMITERS.iter().filter_map(|&(start, end)| Some((script.find(start)?, start, end))).min()
    {
        let opened = &script[at + start.len()..];
        let (inside, rest) = opened.split_once(end).unwrap_or((opened, ""));
        if start == end {
            strings.push(inside.to_owned());
        }
        script = rest;
    }
    strings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_in_comments_are_skipped() {
        let script =
            "// the host's \"list\"\nx = [\"ws://a\", /* \"ws://b\", */ 'ws://c'];\n// \"ws://d\"";
        assert_eq!(quoted_strings(script), ["ws://a", "ws://c"]);
    }
}
