//! The files that the server gives, and those that it doesn't.

use std::fs;
use std::io::Read;

use flate2::read::GzDecoder;

use super::server::Server;

fn repository_file(path: &str) -> Vec<u8> {
    fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_file_that_the_service_worker_stores_is_served_byte_for_byte() {
    let worker = String::from_utf8(repository_file("www/service-worker.js")).unwrap();
    let hashes = worker.match_indices("\":\"sha256-");
    let stored = Vec::from_iter(hashes.map(|(at, _)| worker[..at].rsplit('"').next().unwrap()));
    assert!(stored.contains(&"bundle/qttt.js"), "{stored:?}");

    let server = Server::start();
    for file in stored.into_iter().chain(["service-worker.js", "preview.jpg"]) {
        let reply = server.ask(&format!("GET /{file}?release=1"), &[]);
        assert!(reply.body == repository_file(&format!("www/{file}")), "{file}");
    }
    assert_eq!(server.ask("GET /", &[]).body, repository_file("www/index.html"));
}

#[test]
fn files_have_their_types_and_the_documented_policy() {
    let manual = String::from_utf8(repository_file("docs/hosting.md")).unwrap().replace('\n', " ");
    let server = Server::start();
    for (file, content_type) in [
        ("", "text/html; charset=utf-8"),
        ("bundle/qttt.css", "text/css; charset=utf-8"),
        ("bundle/ja.js", "text/javascript; charset=utf-8"),
        ("relays.js", "text/javascript; charset=utf-8"),
        ("icon.svg", "image/svg+xml"),
        ("icon-192.png", "image/png"),
        ("manifest.webmanifest", "application/manifest+json"),
    ] {
        let reply = server.ask(&format!("GET /{file}"), &[]);
        assert_eq!((reply.status, reply.header("content-type")), (200, Some(content_type)));
        let policy = reply.header("content-security-policy").unwrap();
        assert!(manual.contains(&format!("``` {policy} ```")), "{policy}");
    }
}

#[test]
fn the_default_relay_is_that_of_the_pages_own_origin() {
    assert_eq!(
        String::from_utf8(Server::start().ask("GET /relays.js", &[]).body).unwrap(),
        "globalThis.qtttRelays = [location.origin.replace(/^http/, \"ws\") + \"/relay\"];\n"
    );
}

#[test]
fn a_file_is_gzipped_if_asked_and_not_sent_again_if_unchanged() {
    let server = Server::start();
    let reply = server.ask("GET /bundle/qttt.js", &["Accept-Encoding: deflate, gzip"]);
    assert_eq!(reply.header("content-encoding"), Some("gzip"));
    let mut script = Vec::new();
    GzDecoder::new(reply.body.as_slice()).read_to_end(&mut script).unwrap();
    assert!(script == repository_file("www/bundle/qttt.js"));

    let cached = format!("If-None-Match: {}", reply.header("etag").unwrap());
    assert_eq!(server.ask("GET /bundle/qttt.js", &[&cached]).status, 304);
    assert_eq!(server.ask("GET /bundle/live.js", &[&cached]).status, 200);
}

#[test]
fn head_tells_the_time() {
    let reply = Server::start().ask("HEAD /", &[]);
    assert_eq!((reply.status, reply.body.len()), (200, 0));
    assert!(reply.header("date").unwrap().ends_with(" GMT"));
}

#[test]
fn no_other_file_is_served() {
    let server = Server::start();
    // The server's working folder is this crate's.
    for path in [
        "/Cargo.toml",
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/bundle/../../README.md",
        "/bundle/",
        "/src/api.ts",
        "/styles/main.css",
        "/lock",
        "/messages/",
    ] {
        assert_eq!(server.ask(&format!("GET {path}"), &[]).status, 404, "{path}");
    }
}

#[test]
fn other_requests_are_refused() {
    let server = Server::start();
    assert_eq!(server.ask("PUT /index.html", &[]).status, 405);
    assert_eq!(server.ask("GET /relay", &[]).status, 400);
    assert_eq!(server.ask("not a request", &[]).status, 400);
    assert_eq!(server.ask("GET /", &[&format!("Cookie: {}", "a".repeat(70_000))]).status, 431);
}
