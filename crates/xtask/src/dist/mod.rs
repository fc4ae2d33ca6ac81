//! What is handed to others: a folder for a static host, the whole game as one file, and the npm
//! package.

mod html;
pub mod npm;
mod preview;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::build::parts::{self, LIBRARY, PARTS};
use crate::build::site::{self, LICENCES, PAGE, RELAYS, SERVICE_WORKER};
use crate::build::{self, SCRIPT, STYLES, WWW, languages, size};
use crate::shell::{announce, read, read_bytes, write};
use crate::{licences, setup};

pub use preview::{PICTURE, SiteUrl};

const SITE: &str = "dist/site";
const SINGLE_FILE: &str = "dist/quantum-tic-tac-toe.html";

/// Writes `dist/`, unless the bundle or the licence notice is stale.
pub fn release(url: Option<&SiteUrl>) -> Result<()> {
    setup::npm_packages()?;
    build::verify()?;
    npm::package()?;
    licences::verify()?;
    package(url)
}

/// Writes the site and the single file from the bundle as it is, and checks their size.
pub fn package(url: Option<&SiteUrl>) -> Result<()> {
    announce("Writing dist/");
    let (www, site) = (Path::new(WWW), Path::new(SITE));
    let page = read(www.join(PAGE))?;

    if site.exists() {
        fs::remove_dir_all(site).with_context(|| format!("cannot empty {SITE}"))?;
    }
    for file in site::files().chain([RELAYS.into(), PICTURE.into()]) {
        write(site.join(&file), read_bytes(www.join(&file))?)?;
    }
    let hosted = url.map_or_else(|| Ok(page.clone()), |url| preview::announced(&page, url))?;
    write(site.join(PAGE), html::for_site(&hosted)?)?;
    write(site.join(SERVICE_WORKER), site::service_worker(site)?)?;
    size::check_site(site)?;

    let later = [LIBRARY].into_iter().chain(PARTS).map(|it| read(www.join(parts::file_of(it))));
    let script = later.chain([languages::all_parts(), read(SCRIPT)]).collect::<Result<String>>()?;
    let (styles, icon) = (read(STYLES)?, read(www.join("icon.svg"))?);
    let relays = read(www.join(RELAYS))?;
    let parts = html::Parts { script: &script, styles: &styles, icon: &icon, relays: &relays };
    let notice = read(www.join(LICENCES))?;
    let page = html::with_licences(&page, notice.trim_start_matches(licences::BYTE_ORDER_MARK))?;
    write(SINGLE_FILE, html::single_file(&page, &parts)?)?;
    size::check_single_file(Path::new(SINGLE_FILE))
}
