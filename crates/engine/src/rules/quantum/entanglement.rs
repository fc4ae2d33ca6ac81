use super::cascade::{Landing, cascade};
use super::groups::Groups;
use crate::{Mark, Square};

/// A move that has not collapsed: one mark, half in each of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpookyMove {
    /// The mark.
    pub mark: Mark,
    /// Its two squares, the smaller first.
    pub squares: [Square; 2],
}

impl SpookyMove {
    /// The square of its other half, if one half is in `square`.
    pub fn other(self, square: Square) -> Option<Square> {
        match self.squares {
            [here, other] | [other, here] if here == square => Some(other),
            _ => None,
        }
    }
}

/// A loop that waits to be collapsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loop {
    /// The move that closed it.
    pub closing: SpookyMove,
    /// The moves of the loop in order around it, ending with the closing move.
    pub moves: Vec<SpookyMove>,
    /// The moves connected to the loop but not on it. They land the same way in both outcomes.
    pub hanging: Vec<SpookyMove>,
}

/// The graph whose nodes are squares and whose edges are spooky moves. It has at most one loop.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entanglement {
    moves: Vec<SpookyMove>,
    groups: Groups,
    closing: Option<SpookyMove>,
}

impl Entanglement {
    pub(crate) fn moves(&self) -> &[SpookyMove] {
        &self.moves
    }

    pub(crate) fn closing(&self) -> Option<SpookyMove> {
        self.closing
    }

    pub(crate) fn connected(&self, a: Square, b: Square) -> bool {
        self.groups.connected(a, b)
    }

    pub(crate) fn add(&mut self, spooky: SpookyMove) {
        let [a, b] = spooky.squares;
        self.moves.push(spooky);
        self.closing = (!self.groups.join(a, b)).then_some(spooky);
    }

    /// Lands the closing move in `square`, and removes every move that lands with it.
    pub(crate) fn collapse(&mut self, square: Square) -> Vec<Landing> {
        let Some(closing) = self.closing.take() else { return Vec::new() };
        let landings = cascade(&self.moves, closing, square);
        self.moves.retain(|spooky| !self.groups.connected(spooky.squares[0], square));
        landings
    }

    pub(crate) fn pending_loop(&self) -> Option<Loop> {
        let closing = self.closing?;
        let [start, goal] = closing.squares;
        let mut moves = self.path(start, goal, closing)?;
        moves.push(closing);
        let hangs = |spooky: &SpookyMove| {
            self.connected(spooky.squares[0], start) && !moves.contains(spooky)
        };
        let hanging = self.moves.iter().copied().filter(hangs).collect();
        Some(Loop { closing, moves, hanging })
    }

    /// Depth-first search for the moves that lead from `goal` back to `square`. Without the closing
    /// move the group is a tree, so not turning back is enough to visit no square twice.
    fn path(&self, square: Square, goal: Square, came_by: SpookyMove) -> Option<Vec<SpookyMove>> {
        if square == goal {
            return Some(Vec::new());
        }
        self.moves.iter().filter(|&&spooky| spooky != came_by).find_map(|&spooky| {
            let mut path = self.path(spooky.other(square)?, goal, spooky)?;
            path.push(spooky);
            Some(path)
        })
    }
}
