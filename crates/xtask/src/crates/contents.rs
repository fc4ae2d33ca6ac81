//! What a package must hold to stand alone.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{COMMAND, Crate, site};
use crate::shell::{Run, cargo, read};

const LICENCE: &str = "LICENSE";

pub(super) fn check(package: &Crate) -> Result<()> {
    let Crate { name, folder, unversioned, .. } = package;
    ensure!(unversioned.is_empty(), "{name} needs a version of {}", unversioned.join(" and "));

    let list = ["package", "--list", "--quiet", "--locked", "--allow-dirty", "--package", name];
    let files: Vec<PathBuf> =
        cargo(&list).capture()?.lines().map(|file| folder.join(file)).collect();
    let mut needed = vec![LICENCE.to_owned(), "README.md".to_owned()];
    if name == COMMAND {
        needed.push("build.rs".to_owned());
        needed.extend(site::files().map(|file| format!("site/{file}")));
    }
    for file in needed {
        ensure!(files.contains(&folder.join(&file)), "the package of {name} has no {file}");
    }
    // A link would do on Unix, but Git on Windows checks one out as a file that holds a path.
    let copy = folder.join(LICENCE);
    ensure!(read(&copy)? == read(LICENCE)?, "{} is not a copy of {LICENCE}", copy.display());

    let packaged: Vec<_> = files.iter().filter_map(|file| file.canonicalize().ok()).collect();
    for source in files.iter().filter(|file| file.extension().is_some_and(|found| found == "rs")) {
        for path in included_paths(&read(source)?) {
            let included = source.with_file_name(path).canonicalize();
            ensure!(
                included.is_ok_and(|file| packaged.contains(&file)),
                "{} includes {path}, which is not in the package of {name}",
                source.display()
            );
        }
    }
    Ok(())
}

/// The files that some code includes.
fn included_paths(code: &str) -> Vec<&str> {
    let calls =
        ["include_str!(", "include_bytes!("].into_iter().flat_map(|it| code.match_indices(it));
    calls.filter_map(|(at, _)| code[at..].split('"').nth(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn included_files_are_found_even_if_only_doc_tests_read_them() {
        let code = "#![doc = include_str!(\"../../README.md\")]\n\
                    const A: [&[u8]; 2] = [include_bytes!(\"a\"), include_bytes!(\n\"b\"\n)];\n\
                    #[cfg(doctest)]\n#[doc = include_str!(\"../manual.md\")]\nstruct Manual;";
        assert_eq!(included_paths(code), ["../../README.md", "../manual.md", "a", "b"]);
    }
}
