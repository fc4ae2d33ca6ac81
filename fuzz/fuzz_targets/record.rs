//! Any text is a tree that prints and reads back the same, or a short refusal placed in that text.

#![no_main]

use qttt_engine::{Game, Tree, link_in, read_records};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(fragment) = link_in(text, &["tutorial"]) {
        assert!(fragment.starts_with('#') && text.contains(&fragment));
    }
    let entries = read_records(text).unwrap_or_default();
    assert!(entries.is_sorted_by(|a, b| a.line < b.line));
    match text.parse::<Tree>() {
        Ok(tree) => {
            let printed = tree.to_string();
            assert_eq!(printed.parse::<Tree>().unwrap().to_string(), printed);
            assert_eq!(text.parse::<Game>(), Ok(tree.main_line()));
        }
        Err(error) => {
            assert!(error.to_string().len() < 1000);
            let lines = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            let line = lines.split(['\n', '\r']).nth(error.line - 1).unwrap();
            let start = line.chars().nth(error.column - 1).unwrap();
            // In a link the token may be escaped, and a control character is never quoted.
            assert!(error.token.starts_with(start) || start == '%' || start.is_control());
        }
    }
});
