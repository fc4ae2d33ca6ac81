//! What the table keeps of a searched position.

use super::guess::{Rating, WIN};
use super::window::Window;

/// How the true rating stands to the one that a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

impl Bound {
    pub(super) fn of(rating: Rating, window: Window) -> Self {
        match rating {
            _ if rating >= window.beta && rating < WIN => Self::AtLeast,
            _ if rating <= window.alpha && rating > -WIN => Self::AtMost,
            _ => Self::Exactly,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) rating: Rating,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    /// The number of the best action. It may be a mirror image's, and so only orders the actions.
    pub(super) action: u8,
}

impl Entry {
    /// Its rating, if that makes a search needless.
    pub(super) fn settles(self, depth: u8, window: Window) -> Option<Rating> {
        let is_enough = match self.bound {
            Bound::Exactly => true,
            Bound::AtLeast => self.rating >= window.beta,
            Bound::AtMost => self.rating <= window.alpha,
        };
        let is_proof = self.bound == Bound::Exactly && self.rating.abs() == WIN;
        (is_enough && self.depth >= depth || is_proof).then_some(self.rating)
    }

    pub(super) fn pack(self) -> u64 {
        let [_, high, middle, low] = (self.rating + WIN).to_be_bytes();
        u64::from_be_bytes([0, 0, self.bound as u8, self.depth, self.action, high, middle, low])
    }

    pub(super) fn unpack(word: u64) -> Self {
        let [_, _, bound, depth, action, high, middle, low] = word.to_be_bytes();
        let bound = [Bound::Exactly, Bound::AtLeast, Bound::AtMost][usize::from(bound) % 3];
        Self { rating: Rating::from_be_bytes([0, high, middle, low]) - WIN, bound, depth, action }
    }
}
