//! What the table holds about a position.

use crate::classic::node_result::NodeResult;

const NO_SQUARE: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) result: NodeResult,
    pub(crate) depth: u8,
    /// Whether the true score is at least the result's.
    pub(crate) at_least: bool,
    /// Whether the true score is at most the result's.
    pub(crate) at_most: bool,
}

impl Entry {
    pub(crate) fn at_least(result: NodeResult, depth: u8) -> Self {
        Self { result, depth, at_least: true, at_most: false }
    }

    pub(crate) fn proves_win(&self) -> bool {
        self.at_least && self.result.is_win()
    }

    pub(crate) fn proves_loss(&self) -> bool {
        self.at_most && self.result.is_loss()
    }

    /// Whether it saves a search to this depth with this window.
    pub(crate) fn answers(&self, depth: u8, alpha: i32, beta: i32) -> bool {
        let NodeResult { score, sure, .. } = self.result;
        (sure || self.depth >= depth)
            && (self.at_least || score <= alpha)
            && (self.at_most || score >= beta)
    }

    pub(crate) fn pack(self) -> u64 {
        let NodeResult { score, sure, square } = self.result;
        u64::from(score as u16)
            | u64::from(square.unwrap_or(NO_SQUARE)) << 16
            | u64::from(self.depth) << 32
            | u64::from(sure) << 40
            | u64::from(self.at_least) << 41
            | u64::from(self.at_most) << 42
    }

    pub(crate) fn unpack(word: u64) -> Self {
        let [sure, at_least, at_most] = [40, 41, 42].map(|bit| word >> bit & 1 == 1);
        let square = Some((word >> 16) as u16).filter(|&square| square != NO_SQUARE);
        let result = NodeResult { score: (word as i16).into(), sure, square };
        Self { result, depth: (word >> 32) as u8, at_least, at_most }
    }
}
