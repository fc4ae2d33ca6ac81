//! The npm package: `www/src/api.ts` and the engine, without the page.
//!
//! It is built from the sources, since another committed copy would add to the history at each change.

mod types;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::build::site::LICENCES;
use crate::build::{WWW, bundle, engine};
use crate::shell::{Run, announce, program, read, write};
use crate::{licences, setup};

const FOLDER: &str = "dist/npm";
const ENTRY: &str = "www/src/api.ts";

/// Writes the package's folder, and its tarball beside that.
pub fn package() -> Result<()> {
    setup::wasm_target()?;
    engine::generate()?;

    announce("Writing the npm package");
    let folder = Path::new(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {FOLDER}"))?;
    }
    let types = types::public()?;
    // Node 20 can't `require` a module, and not every bundler takes CommonJS.
    for (format, script, declarations) in
        [("esm", "index.js", "index.d.ts"), ("cjs", "index.cjs", "index.d.cts")]
    {
        let code = bundle::with_embedded(ENTRY)?
            .args([&format!("--format={format}"), "--keep-names"])
            .capture()?;
        write(folder.join(script), code)?;
        write(folder.join(declarations), &types)?;
    }

    let manifest = read("npm/package.json")?.replace("0.0.0", env!("CARGO_PKG_VERSION"));
    write(folder.join("package.json"), manifest)?;
    write(folder.join("README.md"), read("npm/README.md")?)?;
    write(folder.join(licences::OURS), read(licences::OURS)?)?;
    write(folder.join(LICENCES), read(Path::new(WWW).join(LICENCES))?)?;
    program("npm", &["pack", "--offline", "--loglevel=error", "--no-update-notifier"])
        .args(["--pack-destination", ".."])
        .current_dir(folder)
        .run()
}
