//! The npm packages that the page's scripts hold. The lock file has more, which nothing imports.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Work, texts_in};
use crate::build::parts::REPORT;
use crate::shell::read;

const MODULES: &str = "node_modules/";

pub(super) fn bundled() -> Result<Vec<Work>> {
    let lock: Value = serde_json::from_str(&read("package-lock.json")?)?;
    let report: Value = serde_json::from_str(&read(REPORT)?)?;

    let mut works = Vec::new();
    for folder in shipped_folders(&lock, &report) {
        let locked = &lock["packages"][&folder];
        let name = folder.rsplit(MODULES).next().unwrap_or_default();
        let version =
            locked["version"].as_str().with_context(|| format!("{name} is not locked"))?;
        let expression = locked["license"].as_str().unwrap_or_default();
        let texts = texts_in(Path::new(&folder), expression)?;
        works.push(Work { name: format!("{name} {version}"), texts });
    }
    Ok(works)
}

/// Those that esbuild took code from, and all that we name, since a worker is bundled apart.
pub(super) fn shipped_folders(lock: &Value, report: &Value) -> BTreeSet<String> {
    let named = entries(&lock["packages"][""]["dependencies"]);
    let used = entries(&report["outputs"])
        .flat_map(|(_, output)| entries(&output["inputs"]))
        .filter(|(_, input)| input["bytesInOutput"] != 0)
        .filter_map(|(file, _)| {
            let folders = entries(&lock["packages"]).map(|(folder, _)| folder);
            let holders = folders.filter(|folder| file.starts_with(&format!("{folder}/")));
            holders.max_by_key(|folder| folder.len()).cloned()
        });
    named.map(|(name, _)| format!("{MODULES}{name}")).chain(used).collect()
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
