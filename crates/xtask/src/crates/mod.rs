//! The crates that can be published: what their packages hold, and that `qttt` installs from them.

mod contents;
mod install;
mod site;

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{Run, announce, cargo};

/// Checks what each package would hold. It compiles nothing.
pub fn check() -> Result<()> {
    site::copy()?;
    let checked = check_contents();
    site::remove().and(checked)
}

/// Packages the crates, then installs `qttt` from the packages alone, and runs it. The copy of the
/// site stays, for `cargo publish`.
pub fn package_and_install() -> Result<()> {
    site::copy()?;
    check_contents()?;
    install::from_packages(&Workspace::read()?)
}

fn check_contents() -> Result<()> {
    announce("Checking the crates' packages");
    Workspace::read()?.published.iter().try_for_each(contents::check)
}

/// The package of the command.
const COMMAND: &str = "qttt";

struct Workspace {
    target: PathBuf,
    published: Vec<Crate>,
}

struct Crate {
    name: String,
    version: String,
    folder: PathBuf,
    /// The dependencies that are given by a path alone, which means nothing in a package.
    unversioned: Vec<String>,
}

impl Workspace {
    fn read() -> Result<Self> {
        let metadata = cargo(&["metadata", "--no-deps", "--format-version", "1"]).capture()?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let published = list(&metadata["packages"]).filter(|package| package["publish"].is_null());
        Ok(Self {
            target: text(&metadata, "target_directory")?.into(),
            published: published.map(Crate::read).collect::<Result<_>>()?,
        })
    }
}

impl Crate {
    fn read(package: &Value) -> Result<Self> {
        let unversioned = list(&package["dependencies"])
            .filter(|dependency| dependency["req"] == "*" && dependency["kind"] != "dev");
        Ok(Self {
            name: text(package, "name")?,
            version: text(package, "version")?,
            folder: PathBuf::from(text(package, "manifest_path")?).with_file_name(""),
            unversioned: unversioned.map(|it| text(it, "name")).collect::<Result<_>>()?,
        })
    }

    /// The name of its package, and of the folder inside.
    fn stem(&self) -> String {
        format!("{}-{}", self.name, self.version)
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(object: &Value, key: &str) -> Result<String> {
    Ok(object[key].as_str().with_context(|| format!("Cargo's metadata has no {key}"))?.to_owned())
}
