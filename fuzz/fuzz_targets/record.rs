//! Any text is a tree that prints and reads back the same, or a refusal with a short message.

#![no_main]

use qttt_engine::{Game, Tree};

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Tree>() {
    Ok(tree) => {
        let printed = tree.to_string();
        assert_eq!(printed.parse::<Tree>().unwrap().to_string(), printed);
        assert_eq!(text.parse::<Game>(), Ok(tree.main_line()));
    }
    Err(error) => assert!(error.to_string().len() < 1000),
});
