use std::fmt;
use std::iter;
use std::ops::{Index, IndexMut};

use crate::{Action, Game, MAX_RECORD_BYTES, RecordFault, Setup, Turn};

/// How many variations may lie one inside another.
pub(crate) const MAX_NESTING: usize = 100;

/// Names a position in a [`Tree`] for as long as the tree lives. A node's ID is larger than its
/// parent's.
pub type NodeId = usize;

/// The node of the empty board.
pub const ROOT: NodeId = 0;

/// A game with its variations. At each position, the first continuation is the main one. Each
/// node has room for a `T`, such as a value or a comment.
///
/// It prints and parses as a record in which each variation follows, in brackets, the action that
/// it replaces. An edit that is refused changes nothing.
///
/// ```
/// use qttt_engine::Tree;
///
/// let mut tree: Tree = "1-2 4-5 2-3".parse()?;
/// tree.merge(&"1-2 4-6".parse()?)?;
/// assert_eq!(tree.to_string(), "quantum 3x3 k3: 1-2 4-5 (4-6) 2-3");
///
/// tree.promote(&"1-2 4-6".parse()?)?;
/// assert_eq!(tree.to_string(), "quantum 3x3 k3: 1-2 4-6 (4-5 2-3)");
/// assert_eq!(tree.main_line().played().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree<T = ()> {
    setup: Setup,
    /// The nodes are kept in a flat list, so that a long game needs no deep recursion.
    nodes: Vec<Node<T>>,
}

/// A position in a [`Tree`].
#[derive(Clone, Debug)]
pub struct Node<T> {
    /// The node before this one, and the turn that leads here from it. The root has neither.
    origin: Option<(NodeId, Turn)>,
    children: Vec<NodeId>,
    hidden: Vec<NodeId>,
    depth: usize,
    /// Whatever the tree's owner keeps about this position.
    pub data: T,
}

impl<T: Default> Node<T> {
    fn new(origin: Option<(NodeId, Turn)>, depth: usize) -> Self {
        Self { origin, children: Vec::new(), hidden: Vec::new(), depth, data: T::default() }
    }
}

impl<T> Node<T> {
    /// The position before this one.
    pub fn parent(&self) -> Option<NodeId> {
        self.origin.as_ref().map(|(parent, _)| *parent)
    }

    /// The turn that leads here.
    pub fn turn(&self) -> Option<&Turn> {
        self.origin.as_ref().map(|(_, turn)| turn)
    }

    /// The continuations, with the main one first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The continuations, and then those that are hidden.
    pub fn all_children(&self) -> impl Iterator<Item = NodeId> {
        self.children.iter().chain(&self.hidden).copied()
    }

    /// The number of actions that lead here.
    pub fn depth(&self) -> usize {
        self.depth
    }
}

/// A turn, and its place in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeTurn<'a> {
    /// The action as it was played.
    pub turn: &'a Turn,
    /// The index in [`Tree::turns`] of the turn before it, if there is one.
    pub parent: Option<usize>,
    /// The number of brackets around it: 0 on the main line.
    pub nesting: usize,
    /// Whether it is the first turn of a variation.
    pub opens_variation: bool,
}

impl Tree {
    /// A tree with no actions yet.
    pub fn new(setup: Setup) -> Self {
        Self::with_data(setup)
    }

    /// Adds every line of another tree that this one lacks, after those that it has.
    pub fn merge(&mut self, other: &Self) -> Result<(), RecordFault> {
        self.edit(other.setup, |tree| {
            let mut nodes = Vec::new();
            for TreeTurn { turn, parent, .. } in other.turns() {
                nodes.push(tree.add(parent.map_or(ROOT, |index| nodes[index]), turn));
            }
        })
    }

    /// Makes the actions played in `line` the start of the main line, adding any that are missing.
    pub fn promote(&mut self, line: &Game) -> Result<(), RecordFault> {
        self.edit(line.position().setup(), |tree| {
            line.played().iter().fold(ROOT, |parent, turn| {
                let node = tree.add(parent, turn);
                let children = &mut tree.nodes[parent].children;
                if let Some(at) = children.iter().position(|&child| child == node) {
                    children[..=at].rotate_right(1);
                }
                node
            });
        })
    }

    /// Deletes the last action played in `line` and all that follows it, and tells whether it was
    /// there.
    pub fn remove(&mut self, line: &Game) -> bool {
        let found = line.played().iter().try_fold(ROOT, |node, turn| self.child(node, turn.action));
        let Some(node) = found.filter(|_| line.position().setup() == self.setup) else {
            return false;
        };
        let Some(parent) = self[node].parent() else { return false };
        self.nodes[parent].children.retain(|&child| child != node);
        true
    }

    /// Keeps a change only if the tree's record can still be read.
    fn edit(&mut self, setup: Setup, change: impl FnOnce(&mut Self)) -> Result<(), RecordFault> {
        if setup != self.setup {
            return Err(RecordFault::AnotherSetup);
        }
        let mut changed = self.clone();
        change(&mut changed);
        changed.check_limits()?;
        *self = changed;
        Ok(())
    }
}

impl<T: Default> Tree<T> {
    /// A tree with no actions yet, whose nodes each start with the default `T`.
    pub fn with_data(setup: Setup) -> Self {
        Self { setup, nodes: vec![Node::new(None, 0)] }
    }

    /// The node that a turn leads to, which is added as the last continuation if it is new. The turn
    /// must have been played in the position of `parent`.
    pub fn add(&mut self, parent: NodeId, turn: &Turn) -> NodeId {
        self.child(parent, turn.action).unwrap_or_else(|| self.attach(parent, turn.clone()))
    }

    /// Adds a continuation after a node's others, even if it repeats one, as a record may.
    pub(crate) fn attach(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let (node, depth) = (self.nodes.len(), self[parent].depth + 1);
        self.nodes.push(Node::new(Some((parent, turn)), depth));
        self.nodes[parent].children.push(node);
        node
    }
}

impl<T> Tree<T> {
    /// The rules and the board's size.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The ID of every node, with parents before their children.
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    /// The continuation of a node by an action, if the tree has it. It may be hidden.
    pub fn child(&self, node: NodeId, action: Action) -> Option<NodeId> {
        let leads_there = |&child: &NodeId| self[child].turn().is_some_and(|t| t.action == action);
        self[node].all_children().find(leads_there)
    }

    /// A node, then its parent, and so on back to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self[node].parent())
    }

    /// The turns that lead to a node, in the order of play.
    pub fn turns_to(&self, node: NodeId) -> Vec<&Turn> {
        let mut turns: Vec<_> = self.ancestors(node).filter_map(|each| self[each].turn()).collect();
        turns.reverse();
        turns
    }

    /// The last node that the paths to two nodes share.
    pub fn common_ancestor(&self, mut a: NodeId, mut b: NodeId) -> NodeId {
        while a != b {
            let later = if a > b { &mut a } else { &mut b };
            *later = self[*later].parent().unwrap_or(ROOT);
        }
        a
    }

    /// Whether `node` is `start`, or goes on from it.
    pub fn continues(&self, node: NodeId, start: NodeId) -> bool {
        self.common_ancestor(node, start) == start
    }

    /// Where a line ends if it goes on from a node, always by the main continuation.
    pub fn end_of(&self, mut node: NodeId) -> NodeId {
        while let Some(&next) = self[node].children.first() {
            node = next;
        }
        node
    }

    /// Sorts a node's continuations by a key, and equals by their IDs. One with no key is hidden: it
    /// keeps its ID and its data, but is left out of the tree's turns and text.
    pub fn arrange<K: Ord>(&mut self, node: NodeId, key: impl Fn(NodeId, &Node<T>) -> Option<K>) {
        let key = |&child: &NodeId| key(child, &self[child]);
        let (mut shown, hidden): (Vec<_>, _) =
            self[node].all_children().partition(|child| key(child).is_some());
        shown.sort_unstable_by_key(|child| (key(child), *child));
        (self.nodes[node].children, self.nodes[node].hidden) = (shown, hidden);
    }

    /// The game without its variations.
    pub fn main_line(&self) -> Game {
        let mut game = Game::new(self.setup);
        for turn in self.turns_to(self.end_of(ROOT)) {
            if game.play(turn.action).is_err() {
                break;
            }
        }
        game
    }

    /// Every turn, in the order of the record.
    pub fn turns(&self) -> Vec<TreeTurn<'_>> {
        self.turns_with_ids().into_iter().map(|(_, turn)| turn).collect()
    }

    /// The same, each with the node that it leads to.
    pub fn turns_with_ids(&self) -> Vec<(NodeId, TreeTurn<'_>)> {
        let mut turns = Vec::new();
        // Each entry is a node, the index of the turn that leads to it, its nesting, and the rank
        // of the continuation to list next.
        let mut pending = vec![(ROOT, None, 0, 0)];
        let mut resumed = Vec::new();
        while let Some((from, parent, nesting, rank)) = pending.pop() {
            let next = self[from].children.get(rank).and_then(|&to| Some((to, self[to].turn()?)));
            let Some((node, turn)) = next else {
                // A line goes on once the alternatives to its latest action are listed.
                if rank > 0 {
                    pending.extend(resumed.pop());
                }
                continue;
            };
            let opens_variation = rank > 0;
            let inner = nesting + usize::from(opens_variation);
            let onwards = (node, Some(turns.len()), inner, 0);
            turns.push((node, TreeTurn { turn, parent, nesting: inner, opens_variation }));
            pending.push((from, parent, nesting, rank + 1));
            if opens_variation { &mut pending } else { &mut resumed }.push(onwards);
        }
        turns
    }

    /// Tells why the tree's record could not be read back, if it could not.
    pub fn check_limits(&self) -> Result<(), RecordFault> {
        if self.turns().iter().any(|turn| turn.nesting > MAX_NESTING) {
            return Err(RecordFault::NestedTooDeep);
        }
        if self.to_string().len() > MAX_RECORD_BYTES {
            return Err(RecordFault::TooLong);
        }
        Ok(())
    }
}

/// As with a slice, an ID that is not the tree's own panics.
impl<T> Index<NodeId> for Tree<T> {
    type Output = Node<T>;

    fn index(&self, node: NodeId) -> &Node<T> {
        &self.nodes[node]
    }
}

impl<T> IndexMut<NodeId> for Tree<T> {
    fn index_mut(&mut self, node: NodeId) -> &mut Node<T> {
        &mut self.nodes[node]
    }
}

impl<T> fmt::Display for Tree<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.setup)?;
        let mut open = 0;
        for TreeTurn { turn, nesting, opens_variation, .. } in self.turns() {
            let kept_open = nesting - usize::from(opens_variation);
            (kept_open..open).try_for_each(|_| f.write_str(")"))?;
            write!(f, " {}{}", if opens_variation { "(" } else { "" }, turn.action)?;
            open = nesting;
        }
        (0..open).try_for_each(|_| f.write_str(")"))
    }
}
