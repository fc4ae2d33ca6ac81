//! Gets what a fresh machine lacks. Each step says what it installs, or what to install by hand.

mod browser;
pub mod debian;
mod python;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::build::engine::TARGET;
use crate::shell::{Run, announce, cargo, program, read};

pub use browser::Browser;
pub use python::{Venv, python_tools, relay};

const OLDEST_NODE: u32 = 20;

/// Makes sure that Rust can compile to WebAssembly.
pub fn wasm_target() -> Result<()> {
    let libraries =
        program("rustc", &["--print", "target-libdir", "--target", TARGET]).capture()?;
    if Path::new(libraries.trim()).is_dir() { Ok(()) } else { rustup_add("target", TARGET) }
}

/// Makes sure that rustfmt and Clippy are there, which a minimal toolchain leaves out.
pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo(&[subcommand, "--version"]).succeeds() {
            rustup_add("component", component)?;
        }
    }
    Ok(())
}

fn rustup_add(kind: &str, name: &str) -> Result<()> {
    announce(&format!("Installing Rust's {name} {kind}"));
    program("rustup", &[kind, "add", name]).run().with_context(|| {
        format!(
            "Rust's {name} {kind} is missing. Install it with `rustup {kind} add {name}`, \
             or with the package manager that your Rust came from"
        )
    })
}

/// Makes sure that `node_modules` holds the versions in `package-lock.json`.
pub fn npm_packages() -> Result<()> {
    require_node()?;
    if npm_packages_are_current()? {
        return Ok(());
    }
    announce("Installing the npm packages");
    program("npm", &["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
        .run()
        .context("the npm packages are missing. Install them with `npm ci`")
}

fn require_node() -> Result<()> {
    let advice = format!("install Node.js {OLDEST_NODE} or later, from https://nodejs.org");
    let version = program("node", &["--print", "parseInt(process.versions.node) + ''"]).capture();
    let major: u32 = version.with_context(|| advice.clone())?.trim().parse()?;
    ensure!(major >= OLDEST_NODE, "Node.js {major} is too old: {advice}");
    Ok(())
}

fn npm_packages_are_current() -> Result<bool> {
    let lock: Value = serde_json::from_str(&read("package-lock.json")?)?;
    let packages = lock["packages"].as_object().context("package-lock.json lists no packages")?;
    // The entry without a folder is this project; the optional ones are binaries for one platform.
    Ok(packages
        .iter()
        .filter(|(folder, locked)| !folder.is_empty() && locked["optional"] != true)
        .all(|(folder, locked)| installed_version(folder).as_ref() == Some(&locked["version"])))
}

fn installed_version(folder: &str) -> Option<Value> {
    let manifest = read(Path::new(folder).join("package.json")).ok()?;
    serde_json::from_str::<Value>(&manifest).ok()?.get("version").cloned()
}
