//! Bundling with esbuild. A page opened from disk can load neither modules nor a worker's file, so
//! the result is a classic script that holds the worker and the engine as strings.

use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use super::engine::MODULES;
use crate::shell::{Run, npm_tool, write};

/// The oldest browsers that the script and the styles are written down to.
const BROWSERS: &str = "--target=safari16.4,ios16.4,chrome111,edge111,firefox121";
const WORKER_SOURCE: &str = "www/src/generated/worker.txt";
const RELEASE: &str = "www/src/generated/release.json";

/// The command that bundles an entry, with the worker and the WebAssembly modules filled in.
pub fn with_embedded(entry: &str) -> Result<Command> {
    write(WORKER_SOURCE, classic_script("www/src/platform/worker/main.ts").capture()?)?;
    let mut command = esbuild(entry);
    command.args(MODULES.map(|it| format!("--alias:embedded:{}=./{}", it.name, it.packed())));
    command.arg(format!("--alias:embedded:worker=./{WORKER_SOURCE}"));
    Ok(command)
}

/// The engine and its search for other pages, which the game's own page also loads for its bots.
pub fn library() -> Result<String> {
    with_embedded("www/src/library.ts")?.args(["--format=iife", "--global-name=qttt"]).capture()
}

/// The service worker's script, with `embedded:release` filled in.
pub fn service_worker(release: &Value) -> Result<String> {
    write(RELEASE, release.to_string())?;
    classic_script("www/src/service-worker/main.ts")
        .arg(format!("--alias:embedded:release=./{RELEASE}"))
        .capture()
}

/// The page's style sheet, with its imports inlined.
pub fn styles() -> Result<String> {
    esbuild("www/styles/main.css").capture()
}

fn classic_script(entry: &str) -> Command {
    let mut command = esbuild(entry);
    command.arg("--format=iife");
    command
}

/// The command that bundles and minifies an entry for the oldest browsers.
pub fn esbuild(entry: &str) -> Command {
    npm_tool("esbuild", &[entry, "--bundle", "--minify", BROWSERS, "--log-level=warning"])
}
