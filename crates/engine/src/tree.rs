use std::fmt;

use crate::{Action, Game, MAX_RECORD_BYTES, RecordFault, Setup, Turn};

/// How many variations may lie one inside another.
pub(crate) const MAX_NESTING: usize = 100;

/// The node of the empty board.
pub(crate) const ROOT: usize = 0;

/// A game with its variations. At each position, the first continuation is the main one.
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
pub struct Tree {
    setup: Setup,
    /// The continuations of each node. They are flat, so that a long game needs no deep recursion.
    branches: Vec<Vec<Branch>>,
}

#[derive(Clone, Debug)]
struct Branch {
    turn: Turn,
    node: usize,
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
        Self { setup, branches: vec![Vec::new()] }
    }

    /// The rules and the board's size.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The game without its variations.
    pub fn main_line(&self) -> Game {
        let mut game = Game::new(self.setup);
        let mut node = ROOT;
        while let Some(branch) = self.branches[node].first()
            && game.play(branch.turn.action).is_ok()
        {
            node = branch.node;
        }
        game
    }

    /// Every turn, in the order of the record.
    pub fn turns(&self) -> Vec<TreeTurn<'_>> {
        let mut turns = Vec::new();
        // Each entry is a node, the index of the turn that leads to it, its nesting, and the rank
        // of the continuation to list next.
        let mut pending = vec![(ROOT, None, 0, 0)];
        let mut resumed = Vec::new();
        while let Some((node, parent, nesting, rank)) = pending.pop() {
            let Some(branch) = self.branches[node].get(rank) else {
                // A line goes on once the alternatives to its latest action are listed.
                if rank > 0 {
                    pending.extend(resumed.pop());
                }
                continue;
            };
            let opens_variation = rank > 0;
            let inner = nesting + usize::from(opens_variation);
            let onwards = (branch.node, Some(turns.len()), inner, 0);
            turns.push(TreeTurn { turn: &branch.turn, parent, nesting: inner, opens_variation });
            pending.push((node, parent, nesting, rank + 1));
            if opens_variation { &mut pending } else { &mut resumed }.push(onwards);
        }
        turns
    }

    /// Adds every line of another tree that this one lacks, after those that it has.
    pub fn merge(&mut self, other: &Self) -> Result<(), RecordFault> {
        self.edit(other.setup, |tree| {
            let mut nodes = Vec::new();
            for TreeTurn { turn, parent, .. } in other.turns() {
                let parent = parent.map_or(ROOT, |index| nodes[index]);
                nodes.push(match tree.rank_of(parent, turn.action) {
                    Some(rank) => tree.branches[parent][rank].node,
                    None => tree.attach(parent, turn.clone()),
                });
            }
        })
    }

    /// Makes the actions played in `line` the start of the main line, adding any that are missing.
    pub fn promote(&mut self, line: &Game) -> Result<(), RecordFault> {
        self.edit(line.position().setup(), |tree| {
            let mut node = ROOT;
            for turn in line.played() {
                let rank = tree.rank_of(node, turn.action).unwrap_or_else(|| {
                    tree.attach(node, turn.clone());
                    tree.branches[node].len() - 1
                });
                let branch = tree.branches[node].remove(rank);
                let next = branch.node;
                tree.branches[node].insert(0, branch);
                node = next;
            }
        })
    }

    /// Deletes the last action played in `line` and all that follows it, and tells whether it was
    /// there.
    pub fn remove(&mut self, line: &Game) -> bool {
        let mut found = None;
        let mut node = ROOT;
        for turn in line.played() {
            let Some(rank) = self.rank_of(node, turn.action) else { return false };
            found = Some((node, rank));
            node = self.branches[node][rank].node;
        }
        let found = found.filter(|_| line.position().setup() == self.setup);
        found.map(|(parent, rank)| self.branches[parent].remove(rank)).is_some()
    }

    /// Adds a continuation after a node's others, and returns the node that it leads to.
    pub(crate) fn attach(&mut self, parent: usize, turn: Turn) -> usize {
        let node = self.branches.len();
        self.branches.push(Vec::new());
        self.branches[parent].push(Branch { turn, node });
        node
    }

    fn rank_of(&self, node: usize, action: Action) -> Option<usize> {
        self.branches[node].iter().position(|branch| branch.turn.action == action)
    }

    /// Keeps a change only if the tree's record can still be read.
    fn edit(&mut self, setup: Setup, change: impl FnOnce(&mut Self)) -> Result<(), RecordFault> {
        if setup != self.setup {
            return Err(RecordFault::AnotherSetup);
        }
        let mut changed = self.clone();
        change(&mut changed);
        if changed.turns().iter().any(|turn| turn.nesting > MAX_NESTING) {
            return Err(RecordFault::NestedTooDeep);
        }
        if changed.to_string().len() > MAX_RECORD_BYTES {
            return Err(RecordFault::TooLong);
        }
        *self = changed;
        Ok(())
    }
}

impl fmt::Display for Tree {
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
