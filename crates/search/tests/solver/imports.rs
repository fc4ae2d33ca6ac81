//! No file of a game's search imports itself by way of others, and no folder does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// Adds each file under a module, with the paths in its `use` lines.
fn read(module: &str, imports: &mut Imports) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.replace("::", "/"));
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{module}::{}", path.file_stem().unwrap().display());
        if path.is_dir() {
            read(&name, imports);
            continue;
        }
        let text =
            fs::read_to_string(path).unwrap().replace("super::", &format!("crate::{module}::"));
        let used = text.split("use crate::").skip(1).map(|rest| rest.split(';').next().unwrap());
        imports.insert(name.trim_end_matches("::mod").into(), used.map(String::from).collect());
    }
}

/// The modules, cut to so many levels, that are in a circle or depend on one.
fn tangled(imports: &Imports, levels: usize) -> Vec<String> {
    let cut = |name: &str| Vec::from_iter(name.split("::").take(levels)).join("::");
    let file_of = |path: &String| imports.keys().rfind(|it| path.starts_with(&format!("{it}::")));
    let mut graph = Imports::new();
    for (name, used) in imports {
        let others =
            used.iter().filter_map(file_of).map(|it| cut(it)).filter(|it| *it != cut(name));
        graph.entry(cut(name)).or_default().extend(others);
    }
    let is_leaf =
        |graph: &Imports, name: &String| graph[name].iter().all(|it| !graph.contains_key(it));
    while let Some(leaf) = graph.keys().find(|&name| is_leaf(&graph, name)).cloned() {
        graph.remove(&leaf);
    }
    graph.into_keys().collect()
}

#[test]
fn there_is_no_circle() {
    let mut imports = Imports::new();
    ["quantum", "classic", "wave"].iter().for_each(|game| read(game, &mut imports));
    assert_eq!((tangled(&imports, 2), tangled(&imports, 3)), (vec![], vec![]));

    // The check does find one.
    let upwards = "quantum::prover::claim::Claim".to_owned();
    imports.get_mut("quantum::position::history").unwrap().insert(upwards);
    assert!(tangled(&imports, 3).contains(&"quantum::position::history".to_owned()));
}
