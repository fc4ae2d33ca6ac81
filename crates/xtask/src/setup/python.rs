//! Installs from PyPI, into environments of our own.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::debian;
use crate::shell::{Run, announce, program, read, write};

/// `tests/browser/support/relay.ts` looks for the relay here.
const RELAY_FOLDER: &str = "target/tools/relay";
const TOOLS_FOLDER: &str = "target/tools/python";

/// Makes sure of the Nostr relay that the tests of live play start on loopback.
pub fn relay() -> Result<()> {
    install("a Nostr relay for the tests", &Venv(RELAY_FOLDER.into()), "nostr-relay==1.14")
}

/// Makes sure of the tools that build, lint and test the Python package.
pub fn python_tools() -> Result<Venv> {
    let (venv, requirements) = (Venv(TOOLS_FOLDER.into()), read("python/requirements-dev.txt")?);
    install("the Python tools", &venv, &requirements).map(|()| venv)
}

fn install(what: &str, venv: &Venv, requirements: &str) -> Result<()> {
    // Written last, so that an install that was cut short is done again.
    let receipt = venv.0.join("installed.txt");
    if read(&receipt).is_ok_and(|installed| installed == requirements) {
        return Ok(());
    }
    announce(&format!("Installing {what}"));
    venv.create()?;
    let packages = requirements.lines().filter(|line| !line.starts_with('#'));
    venv.pip_install().args(packages).run().context("the tests need Python 3.11 to 3.14")?;
    write(receipt, requirements)
}

/// A virtual environment, by its folder.
pub struct Venv(pub PathBuf);

impl Venv {
    /// Makes it anew, and empty.
    pub fn create(&self) -> Result<()> {
        let create = || {
            let mut command = program("python3", &["-m", "venv", "--clear"]);
            command.arg(&self.0);
            command
        };
        if create().succeeds() {
            return Ok(());
        }
        debian::install(&["python3-venv"])
            .and_then(|()| create().run())
            .context("the tests need Python 3, with its venv module")
    }

    /// A command for one of its programs.
    pub fn tool(&self, name: &str, args: &[&str]) -> Command {
        program(&self.0.join("bin").join(name).to_string_lossy(), args)
    }

    /// The command to which the caller adds what to install.
    pub fn pip_install(&self) -> Command {
        self.tool("pip", &["install", "--quiet", "--disable-pip-version-check"])
    }
}
