//! The package's types, cut down to what `load` leads to. The bundlers of declarations need the
//! JavaScript interface that TypeScript 7 no longer has.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::shell::{Run, npm_tool, read};

/// The first two are where `npm/tsconfig.json` has them written.
const FILES: [&str; 3] = [
    "target/npm-types/api.d.ts",
    "target/npm-types/platform/worker/protocol.d.ts",
    "www/src/generated/library.d.ts",
];
const ROOT: &str = "load";
const MODIFIERS: [&str; 3] = ["export", "declare", "default"];

/// The text of the package's one file of declarations.
pub fn public() -> Result<String> {
    npm_tool("tsc", &["--project", "npm"]).run()?;
    reachable(&FILES.iter().map(read).collect::<Result<Vec<_>>>()?.join("\n"))
}

struct Declaration {
    comment: String,
    /// Without its modifiers, so it starts with its kind and its name.
    code: String,
}

impl Declaration {
    fn words(&self) -> impl Iterator<Item = &str> {
        let lines = self.code.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.filter(|word| !word.is_empty())
    }

    fn name(&self) -> &str {
        self.words().nth(1).unwrap_or_default()
    }

    fn is_type(&self) -> bool {
        matches!(self.words().next(), Some("class" | "interface" | "type"))
    }
}

/// Both tsc and wasm-bindgen start a declaration, or its comment, at the margin.
fn split(text: &str) -> Vec<Declaration> {
    let mut all: Vec<Declaration> = Vec::new();
    let mut comment = String::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("import ")) {
        if MODIFIERS.iter().any(|word| line.starts_with(word)) {
            let words = line.split(' ').skip_while(|word| MODIFIERS.contains(word));
            let code = Vec::from_iter(words).join(" ") + "\n";
            all.push(Declaration { comment: std::mem::take(&mut comment), code });
        } else if line.starts_with("/*") {
            comment = format!("{line}\n");
        } else if !comment.is_empty() {
            comment += &format!("{line}\n");
        } else if let Some(last) = all.last_mut() {
            last.code += &format!("{line}\n");
        }
    }
    all
}

fn reachable(text: &str) -> Result<String> {
    let all = split(text);
    let mut wanted = BTreeSet::new();
    let mut waiting = vec![ROOT];
    while let Some(name) = waiting.pop() {
        if wanted.insert(name) {
            let found = all.iter().filter(|each| each.name() == name);
            waiting.extend(found.flat_map(Declaration::words));
        }
    }
    let kept = Vec::from_iter(all.iter().filter(|each| wanted.contains(each.name())));
    ensure!(!kept.is_empty(), "the declarations hold no `{ROOT}`");

    // The classes have a `Symbol.dispose`.
    let mut out = String::from("/// <reference lib=\"esnext.disposable\" />\n\n");
    for Declaration { comment, code } in &kept {
        out += &format!("{comment}declare {code}\n");
    }
    // Only `load` hands out the classes, so they are exported as types alone.
    let types = Vec::from_iter(kept.iter().filter(|each| each.is_type()).map(|each| each.name()));
    Ok(format!("{out}export {{ {ROOT} }};\nexport type {{ {} }};\n", types.join(", ")))
}
