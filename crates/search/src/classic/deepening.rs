//! Ever deeper searches of one position, until the question about it is answered.

use super::scope::{DEEPEST, PLY, Scope};
use super::searcher::{Breadth, Searcher};
use super::shape::Threat;
use super::verdict::{INFINITY, Verdict, win_at};

/// The nodes that go into looking for a sooner win than the first one found.
const HASTENING_NODES: i64 = 200_000;
/// The position gets this many times the work of all its actions, as it yields the hint.
const POSITION_SHARE: i64 = 3;

impl Searcher {
    /// Finds the value and a best action, looking no further than `deepest`.
    pub(super) async fn find_value(&mut self, deepest: u8) -> Option<()> {
        let mut depth = 0;
        while !self.report.verdict().is_proof() && depth < deepest {
            self.deepen(&mut depth).await?;
        }
        Some(())
    }

    async fn deepen(&mut self, depth: &mut u8) -> Option<()> {
        *depth = if self.breadth == Breadth::Exhaustive { DEEPEST } else { *depth + PLY };
        let verdict = self.search(Scope::root(*depth)).await?;
        self.board.work += self.report.conclude(verdict);
        Some(())
    }

    /// Picks well among the actions that keep a proven value.
    pub(super) async fn refine_choice(&mut self) {
        let (verdict, limit) = (self.report.verdict(), self.limit);
        if self.breadth == Breadth::Exhaustive && verdict.score == 0 {
            self.set_trap().await;
        } else if self.breadth != Breadth::Exhaustive && verdict.is_win() {
            self.limit = limit.min(self.board.work + HASTENING_NODES);
            self.hasten_win().await;
            self.limit = limit;
        }
    }

    async fn hasten_win(&mut self) -> Option<()> {
        for plies in 1..=DEEPEST / PLY {
            let alpha = self.report.verdict().score;
            // The last three moves of a win take no depth.
            if i32::from(plies) + 3 > INFINITY - alpha - self.board.marks as i32 {
                break;
            }
            let verdict = self.search(Scope { alpha, ..Scope::root(plies * PLY) }).await?;
            if verdict.score > alpha {
                self.board.work += self.report.conclude(verdict);
            }
        }
        Some(())
    }

    /// In a solved and drawn position, picks the drawing move that leaves the most ways to lose.
    async fn set_trap(&mut self) -> Option<()> {
        let (mut candidates, mut most_traps) = (self.board.candidates(true), None);
        let open = (0..self.board.cells.len()).filter(|&square| !self.board.cells[square].taken);
        let open: Vec<usize> = open.collect();
        while let Some(square) = candidates.take_best(&mut self.board) {
            if self.loses(square).await? {
                continue;
            }
            let (undo, mut traps) = (self.board.play(square), 0);
            for &reply in open.iter().filter(|&&reply| reply != square) {
                traps += u32::from(self.loses(reply).await == Some(true));
            }
            self.board.take_back(&undo);
            if Some(traps) > most_traps {
                most_traps = Some(traps);
                self.board.work += self.report.prefer(square);
            }
        }
        Some(())
    }

    async fn loses(&mut self, square: usize) -> Option<bool> {
        let scope = Scope { alpha: -1, beta: 0, ..Scope::root(DEEPEST) };
        Some(self.rate(square, scope).await?.score < 0)
    }

    /// Takes turns between the position and its actions. There may be thousands of those, so the
    /// position is searched much deeper than they are.
    pub(super) async fn find_action_values(&mut self) -> Option<()> {
        let shallowest = if self.breadth == Breadth::Exhaustive { DEEPEST } else { 0 };
        let (mut position_depth, mut credit, mut refined) = (0, 0, false);
        for depth in (shallowest..=DEEPEST).step_by(PLY.into()) {
            for index in 0..self.report.action_count() {
                while credit >= 0 && !self.report.verdict().is_proof() && position_depth < DEEPEST {
                    let before = self.board.work;
                    self.deepen(&mut position_depth).await?;
                    credit -= self.board.work - before;
                }
                if !refined && self.report.verdict().is_proof() && depth > 0 {
                    refined = true;
                    self.refine_choice().await;
                }
                let before = self.board.work;
                self.rate_action(index, depth).await?;
                credit += POSITION_SHARE * (self.board.work - before);
            }
            let in_doubt = |index| self.report.in_doubt(index).is_some();
            if !(0..self.report.action_count()).any(in_doubt) {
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
        if let Some(square) = self.report.in_doubt(index) {
            let rating = self.rate(square, Scope::root(depth)).await?;
            self.board.work += self.report.rate(index, rating);
        }
        Some(())
    }

    /// What any legal move is worth to its maker.
    async fn rate(&mut self, square: usize, scope: Scope) -> Option<Verdict> {
        if self.board.cells[square].threats[self.board.mover()] == Threat::Five {
            return Some(Verdict::sure(win_at(self.board.marks + 1)).by(square));
        }
        self.try_move(square, scope).await
    }
}
