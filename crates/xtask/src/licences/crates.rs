//! The crates that are linked into the engine. Macros and build scripts don't ship.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Work, texts_in};
use crate::build::engine::TARGET;
use crate::shell::{Run, cargo};
use crate::stamp::linked_crates;

pub(super) fn linked() -> Result<Vec<Work>> {
    let tree = linked_crates()?;
    // This also downloads any that are missing.
    let metadata = cargo(&["metadata", "--quiet", "--locked", "--format-version", "1"])
        .args(["--filter-platform", TARGET])
        .capture()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut works = BTreeMap::new();
    for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let (name, version) = (field("name"), field("version"));
        let is_linked = tree.lines().any(|line| line.ends_with(&format!("] {name} v{version}")));
        // Our own crates have no source.
        if is_linked && !package["source"].is_null() {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            works.insert(format!("{name} {version}"), texts_in(&folder, field("license"))?);
        }
    }
    Ok(works.into_iter().map(|(name, texts)| Work { name, texts }).collect())
}
