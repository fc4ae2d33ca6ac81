use std::fs;

use serde_json::json;

use super::notice::compose;
use super::packages::shipped_folders;
use super::{Work, texts_in};

fn work(name: &str, text: &str) -> Work {
    Work { name: name.into(), texts: vec![text.into()] }
}

fn texts(files: &[&str], expression: &str) -> anyhow::Result<Vec<String>> {
    let folder = tempfile::tempdir()?;
    for file in files {
        fs::write(folder.path().join(file), file)?;
    }
    texts_in(folder.path(), expression)
}

#[test]
fn the_same_terms_stand_once_and_keep_every_holder() {
    let works = [
        work("a 1", "MIT License\n\nCopyright (c) Ann\n\nUse it\nfreely."),
        work("b 2", "Ask first."),
        work("c 3", "Copyright © Cy\r\nCopyright 2020 Di\r\n\r\nUse it freely.\r\n"),
    ];
    let notice = compose("Our terms.\n", &works);
    assert!(notice.starts_with("Quantum Tic-Tac-Toe\n\nOur terms.\n"));
    let merged =
        "a 1\n  Copyright (c) Ann\nc 3\n  Copyright (c) Cy\n  Copyright 2020 Di\n\nUse it\nfreely.";
    assert!(notice.contains(merged), "{notice}");
    assert!(notice.ends_with("b 2\n\nAsk first.\n"), "{notice}");
}

#[test]
fn apache_is_left_out_only_where_there_is_a_choice() {
    let files = ["LICENSE-APACHE", "LICENSE-MIT", "README.md"];
    for choice in ["MIT OR Apache-2.0", "Apache-2.0 / MIT"] {
        assert_eq!(texts(&files, choice).unwrap(), ["LICENSE-MIT"]);
    }
    assert_eq!(texts(&files, "MIT AND Apache-2.0").unwrap(), files[..2]);
}

#[test]
fn a_pointer_to_apache_brings_its_full_text() {
    assert!(texts(&["LICENCE"], "Apache-2.0").unwrap()[1].contains("END OF TERMS"));
}

#[test]
fn a_package_without_a_licence_is_refused() {
    assert!(texts(&["README.md"], "MIT").unwrap_err().to_string().contains("holds no licence"));
}

#[test]
fn a_package_ships_if_we_name_it_or_the_bundle_holds_its_code() {
    let lock = json!({ "packages": {
        "": { "dependencies": { "named": "1" } },
        "node_modules/named": {},
        "node_modules/outer": {},
        "node_modules/outer/node_modules/inner": {},
        "node_modules/shaken": {},
    }});
    let report = json!({ "outputs": { "main.js": { "inputs": {
        "node_modules/outer/node_modules/inner/a.js": { "bytesInOutput": 9 },
        "node_modules/shaken/a.js": { "bytesInOutput": 0 },
        "www/src/main.tsx": { "bytesInOutput": 9 },
    }}}});
    let shipped = Vec::from_iter(shipped_folders(&lock, &report));
    assert_eq!(shipped, ["node_modules/named", "node_modules/outer/node_modules/inner"]);
}
