//! Wins by an unbroken run of fours. Each has one answer, so this is cheap enough for every leaf.

use crate::classic::node_result::NodeResult;
use crate::classic::position::board::Board;
use crate::classic::position::shape::Threat;
use crate::classic::prover::tactics::Tactics;

/// The search cannot pause, so it gives up after this many nodes.
const MAX_WORK: i64 = 2_000;
const MAX_FOURS: u8 = 12;

impl Board {
    /// A win for the mover, if one is soon found. Its tactics must be `Open`.
    pub(crate) fn win_by_fours(&mut self) -> Option<NodeResult> {
        let mover = self.mover();
        if !self.has(mover, Threat::Four) && !self.has(mover, Threat::FourThree) {
            return None;
        }
        self.try_fours(None, MAX_FOURS, self.work + MAX_WORK)
    }

    fn try_fours(&mut self, previous: Option<usize>, fours: u8, limit: i64) -> Option<NodeResult> {
        let (mover, length) = (self.mover(), self.setup.line_length());
        self.work += self.fours[mover].len() as i64 / 8;
        for threat in [Threat::FourThree, Threat::Four] {
            for index in (0..self.fours[mover].len()).rev() {
                let square = usize::from(self.fours[mover][index]);
                let cell = &self.cells[square];
                if cell.threats[mover] == threat
                    && previous.is_none_or(|other| cell.aligns_with(&self.cells[other], length))
                    && let Some(win) = self.try_four(square, fours, limit)
                {
                    return Some(win);
                }
            }
        }
        None
    }

    fn try_four(&mut self, square: usize, fours: u8, limit: i64) -> Option<NodeResult> {
        if fours == 0 || self.work > limit {
            return None;
        }
        let attack = self.play(square);
        let score = match self.tactics() {
            Tactics::Decided(result) => Some(-result.score),
            Tactics::MustBlock(block) => {
                let defence = self.play(block);
                let result = self.follow_up(square, fours - 1, limit);
                self.take_back(&defence);
                result.map(|result| result.score)
            }
            Tactics::Open => None,
        };
        self.take_back(&attack);
        score.filter(|&score| score > 0).map(|score| NodeResult::guess(score).by(square))
    }

    fn follow_up(&mut self, previous: usize, fours: u8, limit: i64) -> Option<NodeResult> {
        match self.tactics() {
            Tactics::Decided(result) => Some(result),
            // The block made a four of its own, which only a four can answer in time.
            Tactics::MustBlock(square) => {
                let is_four = self.cells[square].threats[self.mover()] >= Threat::LoneFour;
                if is_four { self.try_four(square, fours, limit) } else { None }
            }
            Tactics::Open => self.try_fours(Some(previous), fours, limit),
        }
    }
}
