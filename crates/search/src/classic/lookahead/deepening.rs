//! Ever deeper searches of one position, until the question about it is answered.

use crate::classic::lookahead::window::{DEEPEST, PLY, Window};
use crate::classic::node_result::{INFINITY, NodeResult, win_at};
use crate::classic::position::shape::Threat;
use crate::classic::searcher::{Breadth, Searcher};

/// The nodes that go into looking for a sooner win than the first one found.
const HASTENING_NODES: i64 = 200_000;
/// The position gets this many times the work of all its actions, as it yields the hint.
const POSITION_SHARE: i64 = 3;

impl Searcher {
    /// Finds the value and a best action, looking no further than `deepest`.
    pub(crate) async fn find_value(&mut self, deepest: u8) -> Option<()> {
        let mut depth = 0;
        while !self.root.result().is_proof() && depth < deepest {
            self.deepen(&mut depth).await?;
        }
        Some(())
    }

    async fn deepen(&mut self, depth: &mut u8) -> Option<()> {
        *depth = if self.breadth == Breadth::Exhaustive { DEEPEST } else { *depth + PLY };
        let result = self.search(Window::root(*depth)).await?;
        self.board.work += self.root.conclude(result);
        Some(())
    }

    /// Picks well among the actions that keep a proven value.
    pub(crate) async fn refine_choice(&mut self) {
        let (result, limit) = (self.root.result(), self.limit);
        if self.breadth == Breadth::Exhaustive && result.score == 0 {
            self.find_swindle().await;
        } else if self.breadth != Breadth::Exhaustive && result.is_win() {
            self.limit = limit.min(self.board.work + HASTENING_NODES);
            self.hasten_win().await;
            self.limit = limit;
        }
    }

    async fn hasten_win(&mut self) -> Option<()> {
        for plies in 1..=DEEPEST / PLY {
            let alpha = self.root.result().score;
            // The last three moves of a win take no depth.
            if i32::from(plies) + 3 > INFINITY - alpha - self.board.marks as i32 {
                break;
            }
            let result = self.search(Window { alpha, ..Window::root(plies * PLY) }).await?;
            if result.score > alpha {
                self.board.work += self.root.conclude(result);
            }
        }
        Some(())
    }

    /// In a solved and drawn position, picks the drawing move that leaves the most ways to lose.
    async fn find_swindle(&mut self) -> Option<()> {
        let (mut candidates, mut most_losing) = (self.board.candidates(true), None);
        let open = (0..self.board.cells.len()).filter(|&square| !self.board.cells[square].taken);
        let open: Vec<usize> = open.collect();
        while let Some(square) = candidates.take_best(&mut self.board) {
            if self.loses(square).await? {
                continue;
            }
            let (undo, mut losing) = (self.board.play(square), 0);
            for &reply in open.iter().filter(|&&reply| reply != square) {
                losing += u32::from(self.loses(reply).await == Some(true));
            }
            self.board.take_back(&undo);
            if Some(losing) > most_losing {
                most_losing = Some(losing);
                self.board.work += self.root.prefer(square);
            }
        }
        Some(())
    }

    async fn loses(&mut self, square: usize) -> Option<bool> {
        let window = Window { alpha: -1, beta: 0, ..Window::root(DEEPEST) };
        Some(self.rate(square, window).await?.score < 0)
    }

    /// Takes turns between the position and its actions. There may be thousands of those, so the
    /// position is searched much deeper than they are.
    pub(crate) async fn find_action_values(&mut self) -> Option<()> {
        let shallowest = if self.breadth == Breadth::Exhaustive { DEEPEST } else { 0 };
        let (mut position_depth, mut credit, mut refined) = (0, 0, false);
        for depth in (shallowest..=DEEPEST).step_by(PLY.into()) {
            for index in 0..self.root.action_count() {
                while credit >= 0 && !self.root.result().is_proof() && position_depth < DEEPEST {
                    let before = self.board.work;
                    self.deepen(&mut position_depth).await?;
                    credit -= self.board.work - before;
                }
                if !refined && self.root.result().is_proof() && depth > 0 {
                    refined = true;
                    self.refine_choice().await;
                }
                let before = self.board.work;
                self.rate_action(index, depth).await?;
                credit += POSITION_SHARE * (self.board.work - before);
            }
            let in_doubt = |index| self.root.in_doubt(index).is_some();
            if !(0..self.root.action_count()).any(in_doubt) {
                if refined {
                    break;
                }
                // Only the position is left to search.
                credit = i64::MAX / 2;
            }
        }
        Some(())
    }

    async fn rate_action(&mut self, index: usize, depth: u8) -> Option<()> {
        self.pay().await?;
        if let Some(square) = self.root.in_doubt(index) {
            let rating = self.rate(square, Window::root(depth)).await?;
            self.board.work += self.root.rate(index, rating);
        }
        Some(())
    }

    /// What any legal move is worth to its maker.
    async fn rate(&mut self, square: usize, window: Window) -> Option<NodeResult> {
        if self.board.cells[square].threats[self.board.mover()] == Threat::Five {
            return Some(NodeResult::sure(win_at(self.board.marks + 1)).by(square));
        }
        self.try_move(square, window).await
    }
}
