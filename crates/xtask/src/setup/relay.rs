//! Installs the Nostr relay that the tests of live play start on loopback.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::debian;
use crate::shell::{Run, announce, program, read, write};

const PACKAGE: &str = "nostr-relay==1.14";
/// `tests/browser/support/relay.ts` looks for it here.
const FOLDER: &str = "target/tools/relay";

/// Makes sure that the relay is there, in a Python environment of its own.
pub fn relay() -> Result<()> {
    // Written last, so that an install that was cut short is done again.
    let receipt = PathBuf::from(FOLDER).join("installed.txt");
    if read(&receipt).is_ok_and(|package| package == PACKAGE) {
        return Ok(());
    }
    announce("Installing a Nostr relay for the tests");
    let create = || program("python3", &["-m", "venv", "--clear", FOLDER]);
    if !create().succeeds() {
        debian::install(&["python3-venv"])
            .and_then(|()| create().run())
            .context("the tests of live play need Python 3, with its venv module")?;
    }
    let quietly = ["install", "--quiet", "--disable-pip-version-check", PACKAGE];
    program(&format!("{FOLDER}/bin/pip"), &quietly).run()?;
    write(receipt, PACKAGE)
}
