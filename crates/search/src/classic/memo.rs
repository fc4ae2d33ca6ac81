//! What the table holds about a position.

use super::verdict::Verdict;

const NO_SQUARE: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Memo {
    pub(super) verdict: Verdict,
    pub(super) depth: u8,
    /// Whether the true score is at least the verdict's.
    pub(super) at_least: bool,
    /// Whether the true score is at most the verdict's.
    pub(super) at_most: bool,
}

impl Memo {
    pub(super) fn at_least(verdict: Verdict, depth: u8) -> Self {
        Self { verdict, depth, at_least: true, at_most: false }
    }

    pub(super) fn proves_win(&self) -> bool {
        self.at_least && self.verdict.is_win()
    }

    pub(super) fn proves_loss(&self) -> bool {
        self.at_most && self.verdict.is_loss()
    }

    /// Whether it saves a search to this depth with this window.
    pub(super) fn answers(&self, depth: u8, alpha: i32, beta: i32) -> bool {
        let Verdict { score, sure, .. } = self.verdict;
        (sure || self.depth >= depth)
            && (self.at_least || score <= alpha)
            && (self.at_most || score >= beta)
    }

    pub(super) fn pack(self) -> u64 {
        let Verdict { score, sure, square } = self.verdict;
        u64::from(score as u16)
            | u64::from(square.unwrap_or(NO_SQUARE)) << 16
            | u64::from(self.depth) << 32
            | u64::from(sure) << 40
            | u64::from(self.at_least) << 41
            | u64::from(self.at_most) << 42
    }

    pub(super) fn unpack(note: u64) -> Self {
        let [sure, at_least, at_most] = [40, 41, 42].map(|bit| note >> bit & 1 == 1);
        let square = Some((note >> 16) as u16).filter(|&square| square != NO_SQUARE);
        let verdict = Verdict { score: (note as i16).into(), sure, square };
        Self { verdict, depth: (note >> 32) as u8, at_least, at_most }
    }
}
