//! Moving about a game's tree, and changing it.

use qttt_engine::{NodeId, ROOT};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::GameModel;
use crate::view::{Mark, Player, Refusal};

/// A node other than the root, and the action that leads to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    id: usize,
    parent: usize,
    /// The number of actions that lead to it.
    depth: usize,
    player: Player,
    action: String,
    /// The mark that a move made. A collapse makes none.
    mark: Option<Mark>,
    /// Whether chance picked it, so that it was nobody's decision.
    by_chance: bool,
    /// Whether it is an alternative to another action.
    opens_variation: bool,
}

/// A node in a list of moves.
#[derive(Serialize, Tsify)]
pub struct ListedNode {
    node: TreeNode,
    /// The number of variations that it lies in.
    nesting: usize,
}

#[wasm_bindgen]
impl GameModel {
    /// The position where the game stands.
    pub fn head(&self) -> usize {
        self.0.head()
    }

    /// Whether a node is in the tree, and not deleted.
    pub fn has(&self, node: usize) -> bool {
        self.0.has(node)
    }

    /// A node's action. The root has none.
    pub fn node(&self, node: usize) -> Result<Option<Ts<TreeNode>>, JsError> {
        Ok(self.tree_node(self.checked(node)?).map(|node| node.into_ts()).transpose()?)
    }

    /// The number of actions that lead to a node.
    pub fn depth(&self, node: usize) -> Result<usize, JsError> {
        Ok(self.0.tree()[self.checked(node)?].depth())
    }

    /// The main continuation of a node.
    pub fn next(&self, node: usize) -> Result<Option<Ts<TreeNode>>, JsError> {
        let child = self.0.tree()[self.checked(node)?].children().first();
        Ok(child.and_then(|&id| self.tree_node(id)).map(|node| node.into_ts()).transpose()?)
    }

    /// Where a path ends if it goes on from a node, always by the main continuation.
    #[wasm_bindgen(js_name = endOf)]
    pub fn end_of(&self, node: usize) -> Result<usize, JsError> {
        Ok(self.0.tree().end_of(self.checked(node)?))
    }

    /// The node after the first `depth` actions of the path to `end`, or as near as there is.
    #[wasm_bindgen(js_name = nodeAt)]
    pub fn node_at(&self, end: usize, depth: f64) -> Result<usize, JsError> {
        let tree = self.0.tree();
        let mut ancestors = tree.ancestors(self.checked(end)?);
        Ok(ancestors.find(|&node| tree[node].depth() as f64 <= depth).unwrap_or(ROOT))
    }

    /// Whether `node` is `start`, or goes on from it.
    pub fn continues(&self, node: usize, start: usize) -> Result<bool, JsError> {
        Ok(self.0.tree().continues(self.checked(node)?, self.checked(start)?))
    }

    /// The canonical record of the path to a node.
    pub fn record(&self, node: usize) -> Result<String, JsError> {
        Ok(self.0.record(self.checked(node)?))
    }

    /// The canonical record of the whole tree, with its variations.
    #[wasm_bindgen(js_name = treeRecord)]
    pub fn tree_record(&self) -> String {
        self.0.tree().to_string()
    }

    /// The node at the end of a record, if the tree has it.
    pub fn find(&self, record: &str) -> Option<usize> {
        self.0.find(record)
    }

    /// The nodes in the order of the record, in pages of `length`: the page that holds `node`.
    #[wasm_bindgen(js_name = pageWith)]
    pub fn page_with(&self, node: usize, length: usize) -> Result<Vec<Ts<ListedNode>>, JsError> {
        let turns = self.0.tree().turns_with_ids();
        let at = turns.iter().position(|&(id, _)| id == node).unwrap_or(0);
        let page = turns.iter().skip(at - at % length.max(1)).take(length);
        let listed = page.filter_map(|(id, turn)| {
            Some(ListedNode { node: self.tree_node(*id)?, nesting: turn.nesting }.into_ts())
        });
        Ok(listed.collect::<Result<_, _>>()?)
    }

    /// Plays an action in a position. Anywhere but at the head, that makes a variation.
    pub fn play(&mut self, from: usize, action: &str) -> Result<usize, Refusal> {
        Ok(self.0.play(self.checked(from)?, action.parse()?)?)
    }

    /// Adds the paths of a record as variations.
    #[wasm_bindgen(js_name = addPaths)]
    pub fn add_paths(&mut self, record: &str) -> Result<(), Refusal> {
        Ok(self.0.add_paths(record)?)
    }

    /// Deletes a node and all that follows it, unless it has been played.
    #[wasm_bindgen(js_name = deletePath)]
    pub fn delete_path(&mut self, start: usize) -> Result<(), JsError> {
        self.0.delete_path(self.checked(start)?);
        Ok(())
    }

    /// Whether the game may be made to stand at a node.
    #[wasm_bindgen(js_name = canMoveHead)]
    pub fn can_move_head(&self, node: usize) -> Result<bool, JsError> {
        Ok(self.0.can_move_head(self.checked(node)?))
    }

    /// Makes the game stand at a node, if it may.
    #[wasm_bindgen(js_name = moveHead)]
    pub fn move_head(&mut self, node: usize) -> Result<(), Refusal> {
        Ok(self.0.move_head(self.checked(node)?)?)
    }
}

impl GameModel {
    fn checked(&self, node: usize) -> Result<NodeId, JsError> {
        let known = self.0.tree().ids().contains(&node);
        known.then_some(node).ok_or_else(|| JsError::new("the game has no such position"))
    }

    fn tree_node(&self, id: NodeId) -> Option<TreeNode> {
        let tree = self.0.tree();
        let (parent, turn) = tree[id].parent().zip(tree[id].turn())?;
        Some(TreeNode {
            id,
            parent,
            depth: tree[id].depth(),
            player: turn.player.into(),
            action: turn.action.to_string(),
            mark: turn.mark.map(Mark::from),
            by_chance: turn.by_chance,
            opens_variation: tree[parent].children().first() != Some(&id),
        })
    }
}
