//! Games with their variations. A tree travels as its text, so the page has nothing to free.

use std::hash::Hasher;

use fnv::FnvHasher;
use qttt_engine::{self as engine, Game, Tree};
use qttt_search::{Bot, Level};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::view::{GameResult, Player, Refusal};

/// What a record or a link holds.
#[derive(Serialize, Tsify)]
pub struct Reading {
    /// The canonical text of all its lines, each of them once.
    tree: String,
    /// The canonical record of its main line.
    record: String,
}

/// What a line of play has led to, without the board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    to_act: Player,
    /// Who took the latest action.
    last_actor: Option<Player>,
    result: Option<GameResult>,
    /// Whether every line holds both players' marks.
    dead: bool,
}

/// Reads a record or a link.
#[wasm_bindgen(js_name = readTree)]
pub fn read_tree(text: &str) -> Result<Ts<Reading>, Refusal> {
    let written: Tree = text.parse()?;
    let (mut tree, record) = (written.to_string(), written.main_line().to_string());
    if tree != record {
        let mut merged = Tree::new(written.setup());
        merged.merge(&written)?;
        tree = merged.to_string();
    }
    Ok(Reading { tree, record }.into_ts()?)
}

/// How things stand at the end of a record.
#[wasm_bindgen]
pub fn standing(record: &str) -> Result<Ts<Standing>, Refusal> {
    let game: Game = record.parse()?;
    let position = game.position();
    let standing = Standing {
        to_act: position.to_act().into(),
        last_actor: game.played().last().map(|turn| turn.player.into()),
        result: GameResult::of(position),
        dead: position.is_dead(),
    };
    Ok(standing.into_ts()?)
}

/// Five numbers for each turn of a tree, in the order of its text: its parent's index plus one, its
/// nesting, whether it opens a variation, whether it is X's, and its mark's subscript or 0.
///
/// Objects would take ten times as long to hand over, which is felt in a game of 10,000 moves.
#[wasm_bindgen(js_name = treeTable)]
pub fn tree_table(tree: &str) -> Result<Vec<usize>, Refusal> {
    let tree: Tree = tree.parse()?;
    let rows = tree.turns().into_iter().flat_map(|each| {
        [
            each.parent.map_or(0, |parent| parent + 1),
            each.nesting,
            each.opens_variation.into(),
            (each.turn.player == engine::Player::X).into(),
            each.turn.mark.map_or(0, |mark| mark.subscript().into()),
        ]
    });
    Ok(rows.collect())
}

/// A tree with the lines of another, or of a plain record, added after its own.
#[wasm_bindgen(js_name = mergeTrees)]
pub fn merge_trees(tree: &str, other: &str) -> Result<String, Refusal> {
    let mut tree: Tree = tree.parse()?;
    tree.merge(&other.parse()?)?;
    Ok(tree.to_string())
}

/// A tree whose main line starts with a record's actions.
#[wasm_bindgen(js_name = promoteLine)]
pub fn promote_line(tree: &str, record: &str) -> Result<String, Refusal> {
    let mut tree: Tree = tree.parse()?;
    tree.promote(&record.parse()?)?;
    Ok(tree.to_string())
}

/// A tree without a record's last action, or anything that follows it.
#[wasm_bindgen(js_name = removeLine)]
pub fn remove_line(tree: &str, record: &str) -> Result<String, Refusal> {
    let mut tree: Tree = tree.parse()?;
    tree.remove(&record.parse()?);
    Ok(tree.to_string())
}

/// How the coin falls on the loop that waits at the end of a record. With one seed, a loop always
/// falls the same way.
#[wasm_bindgen(js_name = flipCoin)]
pub fn flip_coin(record: &str, seed: &str) -> Result<String, JsError> {
    let mut hasher = FnvHasher::default();
    for text in [record, seed] {
        hasher.write(text.as_bytes());
    }
    let game: Game = record.parse()?;
    Ok(Bot::new(game.position(), Level::Random, hasher.finish())?.action().to_string())
}

/// The checksum of a link's fields.
#[wasm_bindgen(js_name = linkChecksum)]
pub fn link_checksum(fields: &str) -> String {
    engine::link_checksum(fields)
}

/// The `#…` part of the link that a pasted text is read by, without the text around it. It may
/// lead to a part of the page that holds no game, such as `#tutorial`.
#[wasm_bindgen(js_name = linkIn)]
pub fn link_in(text: &str) -> Option<String> {
    engine::link_in(text)
}

/// Whether a pasted text is empty, or all comments and separators. A bare link is no comment.
#[wasm_bindgen(js_name = isBlank)]
pub fn is_blank(text: &str) -> bool {
    engine::is_blank_paste(text)
}
