//! What is asked of the lookahead at a node, and what the table remembers of the answer.

use super::rating::Rating;

/// Ratings outside `alpha..beta` need only be bounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) depth: i32,
    pub(super) alpha: Rating,
    pub(super) beta: Rating,
}

impl Window {
    pub(super) fn whole(depth: i32) -> Self {
        Self { depth, alpha: -Rating::INFINITY, beta: Rating::INFINITY }
    }

    /// The same, as the other player sees it.
    pub(super) fn turned(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    /// Asks only whether a move of this rank beats alpha, and the later the move the more briefly.
    pub(super) fn scout(self, rank: usize) -> Self {
        let reduction = (2 * (rank + 1) / 5).max(1).ilog2() as i32;
        let depth = (self.depth - reduction).max(self.depth.min(1));
        Self { depth, beta: self.alpha.next(), ..self }
    }

    /// Whether a scout's rating leaves nothing more to ask.
    pub(super) fn is_settled_by(self, scout: Self, rating: Rating) -> bool {
        rating <= self.alpha || scout.depth == self.depth && rating >= self.beta
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) rating: Rating,
    /// The best move. Positions with one key may differ in their squares, so it is only a hint.
    pub(super) squares: [u8; 2],
    depth: i8,
    at_least: bool,
    at_most: bool,
}

impl Note {
    pub(super) fn new(asked: Window, rating: Rating, squares: [u8; 2]) -> Self {
        let (at_least, at_most) = (rating > asked.alpha, rating < asked.beta);
        Self { rating, squares, depth: asked.depth as i8, at_least, at_most }
    }

    pub(super) fn answers(self, asked: Window) -> bool {
        i32::from(self.depth) >= asked.depth
            && (self.at_least || self.rating <= asked.alpha)
            && (self.at_most || self.rating >= asked.beta)
    }
}

impl From<Note> for u64 {
    fn from(Note { rating, squares: [a, b], depth, at_least, at_most }: Note) -> Self {
        let ([low, high], bounds) =
            (rating.0.to_le_bytes(), u8::from(at_least) + 2 * u8::from(at_most));
        Self::from_le_bytes([low, high, a, b, depth as u8, bounds, 0, 0])
    }
}

impl From<u64> for Note {
    fn from(word: u64) -> Self {
        let [low, high, a, b, depth, bounds, ..] = word.to_le_bytes();
        let (rating, depth) = (Rating(i16::from_le_bytes([low, high])), depth as i8);
        Self { rating, squares: [a, b], depth, at_least: bounds & 1 != 0, at_most: bounds & 2 != 0 }
    }
}
