//! The Python package: its checks, and its wheel.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::setup::{self, Venv};
use crate::shell::{Run, announce};

/// It needs no extra, and prints the value of quantum 3x3.
const TRIAL: &str = "import qttt; print(qttt.solve().value)";

/// Lints all Python code, and checks the types of all but the tests.
pub fn lint(tools: &Venv) -> Result<()> {
    announce("Running ruff and mypy");
    tools.tool("ruff", &["format", "--check", "--quiet"]).run()?;
    tools.tool("ruff", &["check", "--quiet"]).run()?;
    tools.tool("mypy", &[]).run()
}

/// Builds a wheel with one of Cargo's profiles, and installs it beside the tools.
pub fn install(tools: &Venv, profile: &str) -> Result<()> {
    let wheel = build(tools, profile, Path::new("target/wheel"))?;
    tools.pip_install().args(["--force-reinstall", "--no-deps"]).arg(wheel).run()
}

/// Runs the tests on the wheel that is installed.
pub fn test(tools: &Venv, pytest_args: &[OsString]) -> Result<()> {
    announce("Running the Python tests");
    tools.tool("pytest", &["--quiet"]).args(pytest_args).run()
}

/// Runs the Python checks alone.
pub fn check(pytest_args: &[OsString]) -> Result<()> {
    let tools = setup::python_tools()?;
    lint(&tools)?;
    crate::check::build_command()?;
    install(&tools, "dev")?;
    test(&tools, pytest_args)
}

/// Writes the wheel to `dist/python`. Then installs and runs the package outside the checkout, from
/// that wheel, from the checkout, and from its latest commit by a git URL.
pub fn wheel() -> Result<()> {
    let checkout = env::current_dir()?;
    let wheel = build(&setup::python_tools()?, "release", &checkout.join("dist/python"))?;
    let outside = tempfile::tempdir().context("cannot make a temporary folder")?;
    let url = format!("git+file://{}", checkout.display());
    for source in [wheel.as_os_str(), checkout.as_os_str(), url.as_ref()] {
        announce(&format!("Installing from {}", source.display()));
        let venv = Venv(outside.path().join("venv"));
        venv.create()?;
        venv.pip_install().arg(source).current_dir(&outside).run()?;
        let value = venv.tool("python", &["-c", TRIAL]).current_dir(&outside).capture()?;
        ensure!(value.trim() == "0.5", "the installed package gave 3x3 the value {value}");
    }
    announce("The package installs in all three ways, and solves");
    Ok(())
}

fn build(tools: &Venv, profile: &str, folder: &Path) -> Result<PathBuf> {
    announce("Building the Python package");
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    tools
        .tool("maturin", &["build", "--quiet", "--profile", profile, "--out"])
        .arg(folder)
        .run()?;
    Ok(fs::read_dir(folder)?.next().context("maturin built no wheel")??.path())
}
