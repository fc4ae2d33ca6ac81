//! Code that ships, but that no lock file lists.

use super::Work;
use super::notice::Terms;

pub(super) const APACHE: &str = include_str!("texts/Apache-2.0.txt");
const UNICODE: &str = include_str!("texts/Unicode-3.0.txt");

/// What the compiler links in, after the `COPYRIGHT-library.html` that comes with it. There are no
/// versions, so that every compiler gives the same notice.
pub(super) fn in_rust(ours: &str) -> Vec<Work> {
    vec![
        mit("Rust's standard library and compiler-builtins", "The Rust Project Developers", ours),
        mit("dlmalloc, in Rust's standard library", "2014 Alex Crichton", ours),
        mit("hashbrown, in Rust's standard library", "2016 Amanieu d'Antras", ours),
        mit("rustc-demangle, in Rust's standard library", "2014 Alex Crichton", ours),
        Work {
            name: "Unicode data, in Rust's standard library".into(),
            texts: vec![UNICODE.into()],
        },
    ]
}

/// Our own licence is MIT, and so supplies the words.
fn mit(name: &str, holder: &str, ours: &str) -> Work {
    let text = format!("Copyright (c) {holder}\n{}", Terms::of(ours).body);
    Work { name: name.into(), texts: vec![text] }
}
