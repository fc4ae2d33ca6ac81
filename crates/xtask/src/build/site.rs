//! The files that a host serves, and the service worker that keeps them for offline play.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::bundle;
use super::parts;
use crate::shell::read_bytes;

/// The page itself.
pub const PAGE: &str = "index.html";
/// A service worker serves only its own folder and below, so it can't live in `bundle/`.
pub const SERVICE_WORKER: &str = "service-worker.js";
/// The default relays. A host may edit it, so it is no part of a release.
pub const RELAYS: &str = "relays.js";
/// The licences of all code that ships.
pub const LICENCES: &str = "licences.txt";
/// What a browser asks for before the first move.
pub const FIRST_LOAD: [&str; 4] = [PAGE, "bundle/qttt.css", "bundle/page.js", "icon.svg"];
const FOR_INSTALLING: [&str; 3] = ["icon-192.png", "icon-512.png", "manifest.webmanifest"];

const RELEASE_ID_DIGITS: usize = 16;

/// The files of a release, which the service worker stores.
pub fn files() -> impl Iterator<Item = String> {
    let fixed = FIRST_LOAD.into_iter().chain(FOR_INSTALLING).chain([LICENCES]);
    fixed.map(String::from).chain(parts::files())
}

/// The service worker for the site in `folder`. It holds the hash of each file, so a change to any
/// of them changes it too, which is how a browser learns of an update.
pub fn service_worker(folder: &Path) -> Result<String> {
    let mut hashes = BTreeMap::new();
    for file in files() {
        let hash = integrity(&read_bytes(folder.join(&file))?);
        hashes.insert(file, hash);
    }
    let id = format!("{:x}", Sha256::digest(serde_json::to_vec(&hashes)?));
    bundle::service_worker(&json!({ "id": id[..RELEASE_ID_DIGITS], "files": hashes }))
}

/// A hash in the form that subresource integrity and content security policies share.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
