//! How deep and how wide the search of one position goes.

use crate::classic::node_result::{INFINITY, LIKELY_WIN};
use crate::classic::position::board::Board;
use crate::classic::position::shape::Threat;

/// The depth that a free move uses up. Parrying a fork takes less, and blocking a four none.
pub(crate) const PLY: u8 = 4;
pub(crate) const DEEPEST: u8 = 60 * PLY;

/// A node's place in a search, and the scores that are of interest there.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    /// The moves made since the root.
    pub(crate) ply: u8,
    pub(crate) depth: u8,
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
}

impl Window {
    /// Asks for the score itself, and not a bound.
    pub(crate) fn root(depth: u8) -> Self {
        Self { ply: 0, depth, alpha: -INFINITY, beta: INFINITY }
    }

    pub(crate) fn of_reply(self) -> Self {
        Self { ply: self.ply + 1, depth: self.depth, alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether the score is above alpha.
    pub(crate) fn null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub(crate) fn is_null_window(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub(crate) fn shallower(self, by: u8) -> Self {
        Self { depth: self.depth.saturating_sub(by), ..self }
    }

    /// How many moves to try. It is more while all so far are `losing`.
    pub(crate) fn width(self, defensive: bool, losing: bool) -> usize {
        let plies = usize::from(self.depth / PLY);
        match (self.ply, losing) {
            (0, true) => usize::MAX,
            (0, false) => 16 + 2 * plies,
            (_, true) if defensive => usize::MAX,
            (_, true) => 12 + 3 * plies,
            (_, false) if defensive => 3 + plies / 2,
            (_, false) => 4 + 2 * plies,
        }
    }

    /// Whether so much is spent on this node anyway that every legal move can be tried.
    pub(crate) fn has_depth_to_prove(self) -> bool {
        self.depth >= 4 * PLY
    }

    /// The depth that a move of some rank goes without, unless it turns out well.
    pub(crate) fn reduction(self, rank: usize) -> u8 {
        ((rank + 1).ilog2() * u32::from(self.depth / 2 + 1).ilog2()) as u8
    }

    /// The nodes for a search of forcing sequences, which double as those of the main search do.
    pub(crate) fn forcing_nodes(self) -> i64 {
        160 << (self.depth / PLY).min(16)
    }

    /// A score of beta or more, if the mover leads by more than the depth left is likely to undo.
    pub(crate) fn reverse_futility(self, board: &Board) -> Option<i32> {
        const SWING_A_PLY: i32 = 80;
        let rival = 1 - board.mover();
        let calm = !board.has(rival, Threat::DoubleFour) && !board.has(rival, Threat::FourThree);
        let score = board.estimate() - SWING_A_PLY * i32::from(self.depth) / i32::from(PLY);
        (self.is_null_window() && calm && self.beta > -LIKELY_WIN && score >= self.beta)
            .then_some(score)
    }

    /// Whether a late and quiet last move is too little, as the estimate counts on a good one.
    pub(crate) fn is_futile(self, board: &Board, square: usize, rank: usize) -> bool {
        let quiet = board.cells[square].threats[board.mover()] == Threat::None;
        self.depth <= PLY && self.ply > 0 && rank >= 2 && quiet && board.estimate() < self.alpha
    }
}
