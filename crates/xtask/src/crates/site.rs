//! The copy of the site in the package of `qttt`, which can't hold files from outside its folder.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::build::{WWW, site};
use crate::dist::PICTURE;
use crate::shell::{read_bytes, write};

/// Git ignores it, and a build in the repository reads `www` instead.
const COPY: &str = "crates/cli/site";

/// What `qttt serve` serves, apart from its own `relays.js`.
pub(super) fn files() -> impl Iterator<Item = String> {
    site::files().chain([site::SERVICE_WORKER, PICTURE].map(String::from))
}

pub(super) fn copy() -> Result<()> {
    remove()?;
    files().try_for_each(|file| {
        write(Path::new(COPY).join(&file), read_bytes(Path::new(WWW).join(&file))?)
    })
}

pub(super) fn remove() -> Result<()> {
    if Path::new(COPY).exists() {
        fs::remove_dir_all(COPY).with_context(|| format!("cannot remove {COPY}"))?;
    }
    Ok(())
}
