//! The page's build: Rust to WebAssembly, then a script, a style sheet and the later parts.

pub mod bundle;
pub mod engine;
pub mod languages;
pub mod parts;
pub mod site;
pub mod size;

use std::path::Path;

use anyhow::{Result, ensure};

use self::parts::{LIBRARY, PARTS, Pieces};
use crate::setup;
use crate::shell::{announce, read, write};
use crate::stamp::Stamp;

/// The page's folder, which can be opened or hosted as it is.
pub const WWW: &str = "www";
/// The page's built script.
pub const SCRIPT: &str = "www/bundle/page.js";
/// The built style sheet.
pub const STYLES: &str = "www/bundle/qttt.css";

/// Rebuilds the bundle and checks the page's size.
pub fn page() -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;

    // Taken first, so that a source edited during the build leaves the bundle stale.
    let banner = Stamp::of_workspace()?.banner();
    engine::generate()?;

    announce("Bundling the page");
    let (www, pieces) = (Path::new(WWW), Pieces::split()?);
    write(SCRIPT, banner.clone() + &pieces.script()?)?;
    write(STYLES, banner.clone() + &bundle::styles()?)?;
    write(www.join(parts::file_of(LIBRARY)), banner.clone() + &bundle::library()?)?;
    for part in PARTS {
        write(www.join(parts::file_of(part)), banner.clone() + &pieces.part(part)?)?;
    }
    for language in languages::LANGUAGES {
        write(www.join(parts::file_of(language)), banner.clone() + &languages::part(language)?)?;
    }
    crate::licences::update()?;
    write(www.join(site::SERVICE_WORKER), banner + &site::service_worker(www)?)?;
    size::check_site(www)
}

/// Fails unless the committed files were built from the sources as they are now.
pub fn verify() -> Result<()> {
    announce("Checking that the committed bundle is current");
    let stamp = Stamp::of_workspace()?;
    let parts = Vec::from_iter(parts::files().map(|file| format!("{WWW}/{file}")));
    for file in [SCRIPT, STYLES].into_iter().chain(parts.iter().map(String::as_str)) {
        stamp.verify(file, &read(file)?)?;
    }

    // It also depends on the page and its icons, and no compiler has a say in its bytes.
    let www = Path::new(WWW);
    let worker = www.join(site::SERVICE_WORKER);
    ensure!(
        read(&worker)? == stamp.banner() + &site::service_worker(www)?,
        "{} does not match the page's files. Run `cargo xtask build` and commit the result",
        worker.display()
    );
    Ok(())
}
