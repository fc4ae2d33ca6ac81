//! The limit on what a visitor downloads.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::read::GzEncoder;

use super::site::FIRST_LOAD;
use crate::shell::read_bytes;

/// For what must load before the first move. The service worker fetches the rest in the background.
const FIRST_LOAD_LIMIT: usize = 400_000;
const SINGLE_FILE_LIMIT: usize = 800_000;

/// Checks what the site in `folder` must load before the first move.
pub fn check_site(folder: &Path) -> Result<()> {
    check(FIRST_LOAD.map(|file| folder.join(file)), FIRST_LOAD_LIMIT)
}

/// Checks the whole game as one file.
pub fn check_single_file(file: &Path) -> Result<()> {
    check([file.into()], SINGLE_FILE_LIMIT)
}

/// Prints the gzipped size of `files`, and fails if together they are over the limit.
fn check(files: impl IntoIterator<Item = PathBuf>, limit: usize) -> Result<()> {
    let mut total = 0;
    for file in files {
        let size = served_size(&read_bytes(&file)?)?;
        println!("{size:>9}  {}", file.display());
        total += size;
    }
    println!("{total:>9}  bytes gzipped in all, of {limit} allowed");
    ensure!(total <= limit, "the page is {} bytes too big", total - limit);
    Ok(())
}

/// The size after everyday gzip, as a web server would send it.
fn served_size(bytes: &[u8]) -> Result<usize> {
    Ok(GzEncoder::new(bytes, Compression::default()).read_to_end(&mut Vec::new())?)
}
