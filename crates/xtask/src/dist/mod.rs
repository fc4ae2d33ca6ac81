//! What is handed to others: a folder for a static host, and the whole game as one file.

mod html;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::build::parts;
use crate::build::site::{self, PAGE, RELAYS, SERVICE_WORKER};
use crate::build::{self, SCRIPT, STYLES, WWW, size};
use crate::setup;
use crate::shell::{announce, read, read_bytes, write};

const SITE: &str = "dist/site";
const SINGLE_FILE: &str = "dist/quantum-tic-tac-toe.html";

/// Writes `dist/`, unless the bundle is stale.
pub fn release() -> Result<()> {
    setup::npm_packages()?;
    build::verify()?;
    package()
}

/// Writes `dist/` from the bundle as it is, and checks the size of both forms.
pub fn package() -> Result<()> {
    announce("Writing dist/");
    let (www, site) = (Path::new(WWW), Path::new(SITE));
    let page = read(www.join(PAGE))?;

    if site.exists() {
        fs::remove_dir_all(site).with_context(|| format!("cannot empty {SITE}"))?;
    }
    for file in site::files().chain([RELAYS.into()]) {
        write(site.join(&file), read_bytes(www.join(&file))?)?;
    }
    write(site.join(PAGE), html::for_site(&page)?)?;
    write(site.join(SERVICE_WORKER), site::service_worker(site)?)?;
    size::check_site(site)?;

    let later = parts::files().map(|file| read(www.join(file)));
    let script = later.chain([read(SCRIPT)]).collect::<Result<String>>()?;
    let (styles, icon) = (read(STYLES)?, read(www.join("icon.svg"))?);
    let relays = read(www.join(RELAYS))?;
    let parts = html::Parts { script: &script, styles: &styles, icon: &icon, relays: &relays };
    write(SINGLE_FILE, html::single_file(&page, &parts)?)?;
    size::check_single_file(Path::new(SINGLE_FILE))
}
