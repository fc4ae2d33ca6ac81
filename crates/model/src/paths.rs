//! Every path that was played or tried in a game, as one tree. A path is a sequence of actions from
//! the empty board.

use std::cmp::{Ordering, Reverse};

use qttt_engine::{self as engine, Action, IllegalAction, NodeId, ROOT, Score, Setup, Tree, Turn};
use serde::{Deserialize, Serialize};

use crate::facts::is_default;
use crate::{BySide, Ruling, Side, Toggle};

/// What a game keeps about each position in its tree.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeData {
    pub(crate) facts: NodeFacts,
    /// How often, on the way here, one player's action was answered by the other's.
    answers: u32,
    /// The score, if the game is over here. A dead game has the draw that it is bound to be.
    pub(crate) score: Option<Score>,
    /// The seat that plays the next action, even if chance picks it.
    pub(crate) to_act: Side,
    pub(crate) waits_for_chance: bool,
}

/// The part of a node's data that is stored and merged. The rest follows from the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct NodeFacts {
    /// On if the action was played in the game. Off if it was only tried, or was undone.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) played: Toggle,
    /// A deleted node is kept and hidden, so that a copy which still has it can't bring it back.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) deleted: Toggle,
    /// Of two variations at one position, that with the higher priority is listed first.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) priority: u32,
    /// The milliseconds that the player had left after the action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time_left: Option<u32>,
    /// For a seat that says that the player to act lost on time here, 1 more than the round in which
    /// it said so.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) timeouts: BySide<u32>,
    /// The word of an arena's host that the game ended here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ruling: Option<Ruling>,
}

#[derive(Clone, Debug)]
pub(crate) struct Paths {
    pub(crate) tree: Tree<NodeData>,
    /// The engine's game at `board_at`. It is moved about the tree to check new actions, so that an
    /// action costs one step and no replay.
    board: engine::Game,
    board_at: NodeId,
}

impl Paths {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { tree: Tree::with_data(setup), board: engine::Game::new(setup), board_at: ROOT }
    }

    pub(crate) fn facts(&mut self, node: NodeId) -> &mut NodeFacts {
        &mut self.tree[node].data.facts
    }

    /// The node that an action leads to. If it is new, it is checked and added.
    pub(crate) fn add(&mut self, parent: NodeId, action: Action) -> Result<NodeId, IllegalAction> {
        if let Some(known) = self.tree.child(parent, action) {
            return Ok(known);
        }
        self.move_board_to(parent)?;
        let turn = self.board.play(action)?.clone();
        let node = self.tree.add(parent, &turn);
        self.board_at = node;

        let (position, before) = (self.board.position(), &self.tree[parent]);
        let is_answer = before.turn().is_some_and(|before| before.player != turn.player);
        self.tree[node].data = NodeData {
            facts: self.tree[node].data.facts,
            answers: before.data.answers + u32::from(is_answer),
            score: position.score().or(position.is_dead().then_some(Score::Draw)),
            to_act: self.board.next_player().into(),
            waits_for_chance: position.waits_for_chance(),
        };
        Ok(node)
    }

    /// The same for a path that a person tries. A new one is listed after those that are there, and
    /// a deleted one comes back.
    pub(crate) fn try_action(
        &mut self,
        parent: NodeId,
        action: Action,
    ) -> Result<NodeId, IllegalAction> {
        let earlier: Vec<_> = self.tree[parent].all_children().collect();
        let node = self.add(parent, action)?;
        if !earlier.contains(&node) {
            for sibling in earlier {
                self.facts(sibling).priority = self.facts(sibling).priority.saturating_add(1);
            }
        }
        self.facts(node).deleted.set(false);
        Ok(node)
    }

    /// Adds the actions of a game, as played. Returns the node at their end.
    pub(crate) fn add_played(&mut self, game: &engine::Game) -> Result<NodeId, IllegalAction> {
        game.played().iter().try_fold(ROOT, |parent, turn| {
            let node = self.add(parent, turn.action)?;
            self.facts(node).played.set(true);
            Ok(node)
        })
    }

    /// Adds every node of another copy, with its facts, except for `played` unless `with_played`.
    /// Returns, for each of that copy's IDs, the ID that the node has here.
    pub(crate) fn merge(&mut self, other: &Self, with_played: bool) -> Vec<NodeId> {
        let mut here = Vec::new();
        for id in other.tree.ids() {
            let theirs = &other.tree[id];
            let node = match theirs.parent().zip(theirs.turn()) {
                Some((parent, turn)) => self.tree.add(here[parent], turn),
                None => ROOT,
            };
            let (a, b) = (self.tree[node].data.facts, theirs.data.facts);
            let facts = NodeFacts {
                played: if with_played { a.played.max(b.played) } else { a.played },
                deleted: a.deleted.max(b.deleted),
                priority: a.priority.max(b.priority),
                time_left: a.time_left.into_iter().chain(b.time_left).min(),
                timeouts: BySide::from_fn(|side| a.timeouts[side].max(b.timeouts[side])),
                ruling: a.ruling.into_iter().chain(b.ruling).min(),
            };
            self.tree[node].data = NodeData { facts, ..theirs.data };
            here.push(node);
        }
        here
    }

    /// Makes every path a mere variation, as at the start of a new round.
    pub(crate) fn forget_played(&mut self) {
        for node in self.tree.ids() {
            self.facts(node).played = Toggle::default();
        }
    }

    /// For each node, whether play has reached it: it was played and nothing before it was undone.
    /// The `sent` paths always count, since a move that a friend has been sent can't be undone.
    pub(crate) fn reached(&self, sent: impl Iterator<Item = NodeId>) -> Vec<bool> {
        let mut reached = self.on_paths_to(sent.chain([ROOT]));
        for id in self.tree.ids() {
            let node = &self.tree[id];
            let follows = node.parent().is_some_and(|parent| reached[parent]);
            reached[id] |= follows && node.data.facts.played.is_on();
        }
        reached
    }

    /// Of two paths, the one that has gone further. This is the total order that picks the main line:
    ///
    /// 1. between friends, the one with more answered moves;
    /// 2. one that has ended on the board;
    /// 3. the longer;
    /// 4. the one with the smaller action where they part.
    pub(crate) fn further(&self, a: NodeId, b: NodeId, between_friends: bool) -> NodeId {
        let progress = |id: NodeId| {
            let NodeData { answers, score, .. } = self.tree[id].data;
            (if between_friends { answers } else { 0 }, score.is_some(), self.tree[id].depth())
        };
        let actions = |id| self.tree.turns_to(id).into_iter().map(|turn| turn.action);
        match progress(a).cmp(&progress(b)).then_with(|| actions(b).cmp(actions(a))) {
            Ordering::Less => b,
            _ => a,
        }
    }

    /// Puts the path to `head` first, orders the variations, and hides those that are deleted.
    pub(crate) fn arrange(&mut self, head: NodeId) {
        let main = self.on_paths_to([head].into_iter());
        // A path that was added after a deletion, by a copy that did not know of it, keeps the
        // deleted actions before it on show.
        let kept = self.tree.ids().filter(|&id| !self.tree[id].data.facts.deleted.is_on());
        let shown = self.on_paths_to(kept.chain([head]));
        for id in self.tree.ids() {
            self.tree.arrange(id, |child, node| {
                let action = node.turn().map(|turn| turn.action);
                shown[child].then_some((!main[child], Reverse(node.data.facts.priority), action))
            });
        }
    }

    /// Lists a path before its alternatives, at each position on the way.
    pub(crate) fn promote(&mut self, path: NodeId) {
        for node in self.tree.ancestors(path).collect::<Vec<_>>() {
            let Some(parent) = self.tree[node].parent() else { continue };
            let siblings = self.tree[parent].all_children().filter(|&sibling| sibling != node);
            let highest = siblings.map(|sibling| self.tree[sibling].data.facts.priority).max();
            let priority = &mut self.facts(node).priority;
            *priority = highest.map_or(0, |highest| highest.saturating_add(1)).max(*priority);
        }
    }

    /// For each node, whether it is one of `ends` or comes before one.
    pub(crate) fn on_paths_to(&self, ends: impl Iterator<Item = NodeId>) -> Vec<bool> {
        let mut marked = vec![false; self.tree.ids().len()];
        for end in ends {
            for node in self.tree.ancestors(end) {
                if std::mem::replace(&mut marked[node], true) {
                    break;
                }
            }
        }
        marked
    }

    /// The canonical record of the path to a node.
    pub(crate) fn record(&self, node: NodeId) -> String {
        let actions = self.tree.turns_to(node).into_iter().map(|turn| format!(" {}", turn.action));
        format!("{}:{}", self.tree.setup(), actions.collect::<String>())
    }

    /// Who decided on a turn. Nobody decides what chance picks.
    pub(crate) fn decider(turn: &Turn) -> Option<Side> {
        (!turn.by_chance).then_some(turn.player.into())
    }

    fn move_board_to(&mut self, node: NodeId) -> Result<(), IllegalAction> {
        let shared = self.tree.common_ancestor(self.board_at, node);
        self.board.seek(self.tree[shared].depth());
        let onward = self.tree.ancestors(node).take_while(|&each| each != shared);
        let turns: Vec<_> = onward.filter_map(|each| self.tree[each].turn()).collect();
        for turn in turns.into_iter().rev() {
            self.board.play(turn.action)?;
        }
        self.board_at = node;
        Ok(())
    }
}
