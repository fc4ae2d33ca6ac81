//! The notice of the licences of all code that ships.

mod crates;
mod embedded;
mod notice;
mod packages;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::build::WWW;
use crate::build::parts::Pieces;
use crate::build::site::LICENCES;
use crate::shell::{announce, read, write};

/// Our own licence.
pub const OURS: &str = "LICENSE";

/// Some authors' names are not ASCII, and many hosts serve a text file with no word of its encoding.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// Someone else's code, and the terms that we ship it under.
struct Work {
    name: String,
    texts: Vec<String>,
}

/// Writes the notice for the page as it was last split.
pub fn update() -> Result<()> {
    write(Path::new(WWW).join(LICENCES), current()?)
}

/// Fails unless the committed notice is current. The engine must have been generated.
pub fn verify() -> Result<()> {
    announce("Checking that the licence notice is current");
    Pieces::split()?;
    let file = Path::new(WWW).join(LICENCES);
    ensure!(
        read(&file)? == current()?,
        "{} does not match the code that ships. Run `cargo xtask build` and commit the result",
        file.display()
    );
    Ok(())
}

fn current() -> Result<String> {
    let ours = read(OURS)?;
    let mut works = embedded::in_rust(&ours);
    works.extend(crates::linked()?);
    works.extend(packages::bundled()?);
    Ok(format!("{BYTE_ORDER_MARK}{}", notice::compose(&ours, &works)))
}

/// The licences and notices in a package's folder. Given the choice, we take MIT and not Apache.
fn texts_in(folder: &Path, expression: &str) -> Result<Vec<String>> {
    let offers = |licence| expression.contains(licence);
    // Older crates write the choice with a slash.
    let takes_mit = offers("MIT") && (offers(" OR ") || offers("/")) && !offers("AND Apache");
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_legal = ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_legal && !(takes_mit && name.contains("APACHE")) {
            files.push(entry.path());
        }
    }
    ensure!(!files.is_empty(), "{} holds no licence, so its code can't ship", folder.display());
    files.sort();
    let mut texts = files.iter().map(read).collect::<Result<Vec<_>>>()?;
    // This licence must be passed on in full, and packages often hold only a pointer to it.
    if expression == "Apache-2.0" && !texts.iter().any(|text| text.contains("END OF TERMS")) {
        texts.push(embedded::APACHE.into());
    }
    Ok(texts)
}
