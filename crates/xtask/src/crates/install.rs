//! Installs `qttt` as its users would, with a folder outside the checkout as the registry.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{COMMAND, Crate, Workspace};
use crate::shell::{Run, announce, cargo, program, read_bytes, write};

/// Has Cargo take every crate from the folder `registry`.
const FROM_PACKAGES: [&str; 4] = [
    "--config",
    "source.crates-io.replace-with='packages'",
    "--config",
    "source.packages.directory='registry'",
];

pub(super) fn from_packages(workspace: &Workspace) -> Result<()> {
    announce("Packaging the crates");
    let names = workspace.published.iter().flat_map(|package| ["--package", &package.name]);
    cargo(&["package", "--locked", "--allow-dirty", "--no-verify"]).args(names).run()?;

    let outside = tempfile::tempdir().context("cannot make a temporary folder")?;
    let (outside, registry) = (outside.path(), outside.path().join("registry"));
    cargo(&["vendor", "--quiet", "--locked"]).arg(&registry).capture()?;
    for package in &workspace.published {
        unpack(package, &workspace.target, &registry)?;
    }

    announce("Installing qttt from the packages");
    cargo(&["install", "--locked", "--root", ".", COMMAND])
        .args(FROM_PACKAGES)
        .current_dir(outside)
        .run()?;

    let installed = outside.join("bin").join(COMMAND);
    let play = ["match", "best", "random", "1-9", "--games", "1"];
    let report = program(&installed.to_string_lossy(), &play).current_dir(outside).capture()?;
    ensure!(report.contains("won 1,"), "the installed qttt lost a won game:\n{report}");

    for library in workspace.published.iter().filter(|package| package.name != COMMAND) {
        announce(&format!("Running the doc tests of the unpacked {}", library.name));
        let manifest = registry.join(library.stem()).join("Cargo.toml");
        cargo(&["test", "--doc", "--target-dir", "target", "--manifest-path"])
            .arg(manifest)
            .args(FROM_PACKAGES)
            .current_dir(outside)
            .run()?;
    }
    announce("qttt installs from its packages, and plays");
    Ok(())
}

/// With its checksum, which must be the one in the lock file inside the package of `qttt`.
fn unpack(package: &Crate, target: &Path, registry: &Path) -> Result<()> {
    let archive = target.join("package").join(package.stem() + ".crate");
    program("tar", &["-xzf"]).arg(&archive).current_dir(registry).run()?;
    let checksum = format!("{:x}", Sha256::digest(read_bytes(&archive)?));
    let checksums = json!({"files": {}, "package": checksum});
    write(registry.join(package.stem()).join(".cargo-checksum.json"), checksums.to_string())
}
