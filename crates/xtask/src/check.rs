//! The checks, with the quick ones first.

use std::ffi::OsString;
use std::panic::resume_unwind;
use std::process::Command;
use std::thread;

use anyhow::Result;

use crate::setup::{self, Browser};
use crate::shell::{Run, announce, cargo, npm_tool};
use crate::{build, dist, licences, python};

const RUST_TESTS: [&str; 4] = ["test", "--workspace", "--exclude", "xtask"];

/// Runs every check, and fails if one does. Changes no committed file.
pub fn everything() -> Result<()> {
    setup::wasm_target()?;
    setup::rust_linters()?;
    setup::npm_packages()?;
    // Installing mostly waits for the network, so the compiler runs meanwhile.
    let install = || {
        setup::relay()?;
        let tools = setup::python_tools()?;
        python::lint(&tools)?;
        Ok((tools, Browser::find_or_install()?))
    };
    let ((tools, browser), ()) = side_by_side(install, lint_and_build)?;
    let native_tests = || {
        rust_tests()?;
        python::install(&tools, "dev")?;
        python::test(&tools, &[])
    };
    // The longest Rust tests use one core, and some browser tests mostly wait for a relay.
    side_by_side(native_tests, || {
        step("the model's tests", model_tests(&[]))?;
        step("the browser tests", browser.playwright(&[]))
    })?;

    announce("All checks passed");
    Ok(())
}

fn lint_and_build() -> Result<()> {
    build::verify()?;
    dist::package(None)?;

    crate::crates::check()?;
    step("rustfmt", cargo(&["fmt", "--all", "--check"]))?;
    step("Biome", npm_tool("biome", &["ci", "--error-on-warnings"]))?;
    // The page's types are generated from the Rust ones. The end of that keeps only one core busy.
    let clippy = cargo(&["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    side_by_side(build::engine::generate, || step("Clippy", clippy))?;
    step("tsc", npm_tool("tsc", &[]))?;
    step("tsc on the service worker", npm_tool("tsc", &["--project", "www/src/service-worker"]))?;
    step("tsc on the model, with no DOM", npm_tool("tsc", &["--project", "www/src/model"]))?;
    step("tsc on the pictures' script", npm_tool("tsc", &["--project", "tests/pictures"]))?;
    licences::verify()?;
    dist::npm::package()?;
    // This also builds `qttt`, whose server the browser tests start.
    step("the build of the Rust tests", cargo(&[&RUST_TESTS[..], &["--no-run"]].concat()))
}

fn rust_tests() -> Result<()> {
    step("the Rust tests", cargo(&RUST_TESTS))?;
    // On its own it reuses the crates that it runs on. With the rest, their features would differ.
    step("the tests of these tasks", cargo(&["test", "--package", "xtask"]))
}

/// Runs the tests of the page's model alone.
pub fn model(playwright_args: &[OsString]) -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    build::engine::generate()?;
    model_tests(playwright_args).run()
}

/// They use Playwright's runner, which reads TypeScript, but start no browser.
fn model_tests(args: &[OsString]) -> Command {
    let mut command = npm_tool("playwright", &["test", "--config", "tests/model"]);
    command.args(args);
    command
}

/// Runs the browser tests alone.
pub fn in_browser(playwright_args: &[OsString]) -> Result<()> {
    setup::npm_packages()?;
    setup::relay()?;
    dist::package(None)?;
    dist::npm::package()?;
    build_command()?;
    Browser::find_or_install()?.playwright(playwright_args).run()
}

/// Runs the long form of the tests that CI runs briefly.
pub fn soak() -> Result<()> {
    setup::npm_packages()?;
    Browser::find_or_install()?.playwright(&["soak".into()]).env("QTTT_SOAK", "1").run()
}

/// Builds `qttt`, whose server the tests of live play start.
pub fn build_command() -> Result<()> {
    step("the build of qttt", cargo(&["build", "--package", "qttt"]))
}

fn side_by_side<A: Send, B>(
    first: impl FnOnce() -> Result<A> + Send,
    second: impl FnOnce() -> Result<B>,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second()?;
        Ok((first.join().unwrap_or_else(|panic| resume_unwind(panic))?, second))
    })
}

fn step(name: &str, mut command: Command) -> Result<()> {
    announce(&format!("Running {name}"));
    command.run()
}
