//! Puts the site inside the binary for `qttt serve`, as the list of files that `site.rs` includes.

use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;

/// The site's files outside the bundle. `relays.js` is not here, because the server has its own.
const FILES: [&str; 8] = [
    "icon-192.png",
    "icon-512.png",
    "icon.svg",
    "index.html",
    "licences.txt",
    "manifest.webmanifest",
    "preview.jpg",
    "service-worker.js",
];
const BUNDLE: &str = "bundle";

fn main() -> Result<()> {
    let site = site_folder()?;
    // Watching the folder also notices a file that is added to it.
    println!("cargo::rerun-if-changed={}", site.join(BUNDLE).display());

    let mut entries = String::new();
    for name in FILES.map(String::from).into_iter().chain(bundle_files(site)?) {
        let path = site.join(&name);
        println!("cargo::rerun-if-changed={}", path.display());
        let bytes = fs::read(&path).with_context(|| format!("can't read {}", path.display()))?;
        entries += &entry(&name, &bytes)?;
    }
    let list = PathBuf::from(env::var_os("OUT_DIR").context("no OUT_DIR")?).join("site_files.rs");
    Ok(fs::write(list, format!("&[{entries}]"))?)
}

/// In the repository it is always `www`, so that a copy left from packaging is never used.
fn site_folder() -> Result<&'static Path> {
    let in_repository = env::current_dir()?.ends_with("crates/cli");
    Ok(Path::new(if in_repository { "../../www" } else { "site" }))
}

fn bundle_files(site: &Path) -> Result<Vec<String>> {
    let folder = site.join(BUNDLE);
    let listing = fs::read_dir(&folder).with_context(|| {
        format!("can't read {}. Make packages with `cargo xtask crates`", folder.display())
    })?;
    let mut names = Vec::new();
    for file in listing {
        let name = file?.file_name().to_string_lossy().into_owned();
        // Editors and file managers leave files of their own.
        if !name.starts_with('.') && (name.ends_with(".js") || name.ends_with(".css")) {
            names.push(format!("{BUNDLE}/{name}"));
        }
    }
    names.sort();
    Ok(names)
}

/// One `File` of `site.rs`, as Rust source.
fn entry(name: &str, bytes: &[u8]) -> Result<String> {
    let content_type = content_type(name)?;
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    // It is weak because the plain and the gzipped form share it.
    let etag = format!("W/\"{:016x}\"", hasher.finish());
    let gzipped = if matches!(content_type, "image/png" | "image/jpeg") {
        "None".to_owned()
    } else {
        format!("Some(b\"{}\")", gzip(bytes)?.escape_ascii())
    };
    Ok(format!(
        "File {{ name: {name:?}, content_type: {content_type:?}, etag: {etag:?}, \
         bytes: b\"{}\", gzipped: {gzipped} }},\n",
        bytes.escape_ascii()
    ))
}

fn content_type(name: &str) -> Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("jpg") => "image/jpeg",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        _ => bail!("{name} has no known content type"),
    })
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
