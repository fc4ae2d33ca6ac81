//! Games with their variations. A tree travels as its text, so the page has nothing to free.

use qttt_engine::{self as engine, Tree};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::view::{Mark, Player};

/// What a record or a link holds.
#[derive(Serialize, Tsify)]
pub struct Reading {
    /// The canonical text of all its lines, each of them once.
    tree: String,
    /// The canonical record of its main line.
    record: String,
}

/// A turn in a tree. The first that has a given parent is the main one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    player: Player,
    action: String,
    /// The mark that a move made. A collapse makes none.
    mark: Option<Mark>,
    /// The index of the turn before it.
    parent: Option<usize>,
    /// The number of variations that it lies in.
    nesting: usize,
    opens_variation: bool,
}

/// Reads a record or a link.
#[wasm_bindgen(js_name = readTree)]
pub fn read_tree(text: &str) -> Result<Ts<Reading>, JsError> {
    let written: Tree = text.parse()?;
    let mut tree = Tree::new(written.setup());
    tree.merge(&written)?;
    Ok(Reading { tree: tree.to_string(), record: written.main_line().to_string() }.into_ts()?)
}

/// Every turn of a tree, in the order of its text.
#[wasm_bindgen(js_name = treeNodes)]
pub fn tree_nodes(tree: &str) -> Result<Vec<Ts<TreeNode>>, JsError> {
    let tree: Tree = tree.parse()?;
    let nodes = tree.turns().into_iter().map(|each| TreeNode {
        player: each.turn.player.into(),
        action: each.turn.action.to_string(),
        mark: each.turn.mark.map(Mark::from),
        parent: each.parent,
        nesting: each.nesting,
        opens_variation: each.opens_variation,
    });
    Ok(nodes.map(|node| node.into_ts()).collect::<Result<_, _>>()?)
}

/// A tree with the lines of another, or of a plain record, added after its own.
#[wasm_bindgen(js_name = mergeTrees)]
pub fn merge_trees(tree: &str, other: &str) -> Result<String, JsError> {
    let mut tree: Tree = tree.parse()?;
    tree.merge(&other.parse()?)?;
    Ok(tree.to_string())
}

/// A tree whose main line starts with a record's actions.
#[wasm_bindgen(js_name = promoteLine)]
pub fn promote_line(tree: &str, record: &str) -> Result<String, JsError> {
    let mut tree: Tree = tree.parse()?;
    tree.promote(&record.parse()?)?;
    Ok(tree.to_string())
}

/// A tree without a record's last action, or anything that follows it.
#[wasm_bindgen(js_name = removeLine)]
pub fn remove_line(tree: &str, record: &str) -> Result<String, JsError> {
    let mut tree: Tree = tree.parse()?;
    tree.remove(&record.parse()?);
    Ok(tree.to_string())
}

/// The checksum of a link's fields.
#[wasm_bindgen(js_name = linkChecksum)]
pub fn link_checksum(fields: &str) -> String {
    engine::link_checksum(fields)
}
