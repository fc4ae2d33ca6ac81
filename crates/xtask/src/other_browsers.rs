//! The main flows in Firefox and WebKit, which are too large to install for every test run.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::setup::{self, debian};
use crate::shell::{Run, announce, cargo, program};
use crate::{check, dist};

/// Each program that is needed, and the Debian package that has it.
const PROGRAMS: [(&str, &str); 4] = [
    ("firefox-esr", "firefox-esr"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xvfb-run", "xvfb"),
    ("xauth", "xauth"),
];
const GECKODRIVER: &str = "geckodriver@0.37.1";
const TOOLS: &str = "target/tools";

/// Runs `tests/other-browsers`, against the bundle as it is.
pub fn test(playwright_args: &[OsString]) -> Result<()> {
    setup::npm_packages()?;
    install_browsers()?;
    let geckodriver = geckodriver()?;
    dist::package(None)?;
    check::build_command()?;

    // WebKitGTK has no headless mode.
    program("xvfb-run", &["--auto-servernum", "--server-args=-screen 0 1280x1024x24"])
        .args(["node_modules/.bin/playwright", "test", "--config", "tests/other-browsers"])
        .args(playwright_args)
        .env("QTTT_FIREFOX", which::which("firefox-esr")?)
        .env("QTTT_GECKODRIVER", geckodriver)
        .run()
}

fn install_browsers() -> Result<()> {
    let missing = PROGRAMS.iter().filter(|(name, _)| which::which(name).is_err());
    let packages: Vec<_> = missing.map(|&(_, package)| package).collect();
    if packages.is_empty() {
        return Ok(());
    }
    debian::install(&packages)
        .with_context(|| format!("first run `sudo apt-get install {}`", packages.join(" ")))
}

/// Debian has no package of Firefox's driver, so it is built from Mozilla's crate.
fn geckodriver() -> Result<PathBuf> {
    let built = std::path::absolute(TOOLS)?.join("bin/geckodriver");
    if let Ok(found) = which::which("geckodriver").or_else(|_| which::which(&built)) {
        return Ok(found);
    }
    announce(&format!("Building {GECKODRIVER} in {TOOLS}"));
    cargo(&["install", GECKODRIVER, "--locked", "--debug", "--quiet", "--root", TOOLS]).run()?;
    Ok(built)
}
