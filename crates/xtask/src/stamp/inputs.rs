//! What the bundle is built from. Tests, benchmarks, the command line and their dependencies are
//! left out, so that work on them never calls for a rebuild.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use super::Inputs;
use crate::build::engine::{PACKAGE, TARGET};
use crate::shell::{Run, cargo, read};

/// The files and folders that hold the page's code and the recipe for building it.
pub const SOURCES: [&str; 9] = [
    "crates/engine/src",
    "crates/model/src",
    "crates/search/src",
    "crates/wasm/src",
    "crates/xtask/src/build",
    "tsconfig.json",
    "www/languages",
    "www/src",
    "www/styles",
];
/// Naming what counts keeps the stray files of editors and file managers out.
const EXTENSIONS: [&str; 7] = ["css", "js", "json", "rs", "ts", "tsx", "txt"];
const SKIPPED_NAMES: [&str; 3] = ["generated", "tests", "tests.rs"];

/// The source files under `root`, named alike on every platform.
pub fn source_files(root: &Path) -> Result<Inputs> {
    let mut files = Inputs::new();
    for source in SOURCES {
        for entry in WalkDir::new(root.join(source)).into_iter().filter_entry(can_affect_bundle) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|found| EXTENSIONS.iter().any(|code| found == *code)) {
                let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                files.insert(name, read(&path)?);
            }
        }
    }
    Ok(files)
}

fn can_affect_bundle(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !SKIPPED_NAMES.contains(&name.as_ref())
}

/// The compiler's profiles, and the versions of the bundler and of the npm packages that ship.
pub fn settings(root: &Path) -> Result<Inputs> {
    let mut settings = Inputs::new();

    let manifest: Value = toml::from_str(&read(root.join("Cargo.toml"))?)?;
    for profile in ["release", "wasm"] {
        settings.insert(format!("profile.{profile}"), manifest["profile"][profile].to_string());
    }

    let lock: Value = serde_json::from_str(&read(root.join("package-lock.json"))?)?;
    for (folder, package) in lock["packages"].as_object().into_iter().flatten() {
        if package["dev"] != true || folder == "node_modules/esbuild" {
            settings.insert(folder.clone(), package["version"].to_string());
        }
    }
    Ok(settings)
}

/// The version and features of every crate that is linked into the WebAssembly module.
pub fn linked_crates() -> Result<String> {
    let tree = cargo(&["tree", "--quiet", "--package", PACKAGE, "--target", TARGET])
        // Macros are compiled for the host, so their dependencies vary between machines.
        .args(["--edges", "normal,no-proc-macro", "--no-dedupe", "--color", "never"])
        .args(["--prefix", "none", "--format", "[{f}] {p}"])
        .capture()?;
    Ok(without_folders(&tree))
}

/// Sorts the lines of `cargo tree`, and drops the folder that follows a local crate's version.
pub fn without_folders(tree: &str) -> String {
    let crates: BTreeSet<_> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    Vec::from_iter(crates).join("\n")
}
