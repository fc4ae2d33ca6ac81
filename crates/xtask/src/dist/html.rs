//! The two forms of `index.html`. Each carries its content security policy, as a file on disk has
//! no headers and many static hosts can't set any.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::build::site::integrity;

const SITE_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                           worker-src 'self' blob:; img-src 'self' data:; \
                           connect-src 'self' ws: wss:";

/// The texts that the single file holds in place of links.
pub struct Parts<'a> {
    pub script: &'a str,
    pub styles: &'a str,
    pub icon: &'a str,
    /// The script that lists the default relays.
    pub relays: &'a str,
}

/// The page for `dist/site`.
pub fn for_site(page: &str) -> Result<String> {
    with_policy(page, SITE_POLICY)
}

/// The page with everything inside it, and a policy that lets it ask for nothing but a relay.
pub fn single_file(page: &str, parts: &Parts) -> Result<String> {
    let (script, script_hash) = inline("script", parts.script)?;
    let (styles, styles_hash) = inline("style", parts.styles)?;
    let icon = format!(r#""data:image/svg+xml;base64,{}""#, BASE64_STANDARD.encode(parts.icon));
    // In an attribute, which no hash covers, they can still be edited.
    let quoted = parts.relays.split('"').skip(1).step_by(2);
    let relays = format!(r#" data-relays="{}""#, Vec::from_iter(quoted).join(" "));
    let policy = format!(
        "default-src 'none'; script-src '{script_hash}' 'wasm-unsafe-eval'; \
         style-src '{styles_hash}'; worker-src blob:; img-src data:; connect-src ws: wss:"
    );
    // The script goes in last, so that its text is never searched.
    [
        (" data-site", relays.as_str()),
        (r#"<link rel="apple-touch-icon" href="icon-192.png" />"#, ""),
        (r#""icon.svg""#, &icon),
        (r#"<link rel="stylesheet" href="bundle/qttt.css" />"#, &styles),
        (r#"<script src="bundle/page.js"></script>"#, &script),
    ]
    .iter()
    .try_fold(with_policy(page, &policy)?, |page, (from, to)| replace_once(&page, from, to))
}

/// The page with the licence notice as hidden text, ahead of the script that shows it.
pub fn with_licences(page: &str, notice: &str) -> Result<String> {
    let text = notice.replace('&', "&amp;").replace('<', "&lt;");
    replace_once(
        page,
        "<body>",
        &format!("<body>\n    <pre id=\"qttt-licences\" hidden>{text}</pre>"),
    )
}

/// An element that holds `code`, and the hash that allows it.
fn inline(tag: &str, code: &str) -> Result<(String, String)> {
    // A browser hashes the text after it has made the line ends alike.
    let code = code.replace("\r\n", "\n");
    let lower_case = code.to_ascii_lowercase();
    for markup in [&format!("</{tag}"), "<!--"] {
        ensure!(!lower_case.contains(markup), "a {tag} that holds `{markup}` can't be inlined");
    }
    Ok((format!("<{tag}>{code}</{tag}>"), integrity(code.as_bytes())))
}

/// A policy governs only what follows it, so it comes straight after the encoding.
fn with_policy(page: &str, policy: &str) -> Result<String> {
    let encoding = r#"<meta charset="utf-8" />"#;
    let meta = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#);
    replace_once(page, encoding, &format!("{encoding}\n    {meta}"))
}

pub fn replace_once(page: &str, from: &str, to: &str) -> Result<String> {
    ensure!(page.matches(from).count() == 1, "index.html must hold `{from}` exactly once");
    Ok(page.replace(from, to))
}
