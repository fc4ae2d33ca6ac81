//! What is asked of the lookahead at a node, and what the table remembers of the answer.

use crate::quantum::evaluation::eval::Eval;

/// Ratings outside `alpha..beta` need only be bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) depth: i32,
    pub(crate) alpha: Eval,
    pub(crate) beta: Eval,
}

impl Window {
    pub(crate) fn whole(depth: i32) -> Self {
        Self { depth, alpha: -Eval::INFINITY, beta: Eval::INFINITY }
    }

    /// The same, as the other player sees it.
    pub(crate) fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    /// Asks only whether a move of this rank beats alpha, and the later the move the more briefly.
    pub(crate) fn null_window(self, rank: usize) -> Self {
        let reduction = (2 * (rank + 1) / 5).max(1).ilog2() as i32;
        let depth = (self.depth - reduction).max(self.depth.min(1));
        Self { depth, beta: self.alpha.next(), ..self }
    }

    /// Whether the rating from a null window leaves nothing more to ask.
    pub(crate) fn is_settled_by(self, null_window: Self, rating: Eval) -> bool {
        rating <= self.alpha || null_window.depth == self.depth && rating >= self.beta
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) rating: Eval,
    /// The best move. Positions with one key may differ in their squares, so it is only a hint.
    pub(crate) squares: [u8; 2],
    depth: i8,
    at_least: bool,
    at_most: bool,
}

impl Entry {
    pub(crate) fn new(asked: Window, rating: Eval, squares: [u8; 2]) -> Self {
        let (at_least, at_most) = (rating > asked.alpha, rating < asked.beta);
        Self { rating, squares, depth: asked.depth as i8, at_least, at_most }
    }

    pub(crate) fn answers(self, asked: Window) -> bool {
        i32::from(self.depth) >= asked.depth
            && (self.at_least || self.rating <= asked.alpha)
            && (self.at_most || self.rating >= asked.beta)
    }
}

impl From<Entry> for u64 {
    fn from(Entry { rating, squares: [a, b], depth, at_least, at_most }: Entry) -> Self {
        let ([low, high], bounds) =
            (rating.0.to_le_bytes(), u8::from(at_least) + 2 * u8::from(at_most));
        Self::from_le_bytes([low, high, a, b, depth as u8, bounds, 0, 0])
    }
}

impl From<u64> for Entry {
    fn from(word: u64) -> Self {
        let [low, high, a, b, depth, bounds, ..] = word.to_le_bytes();
        let (rating, depth) = (Eval(i16::from_le_bytes([low, high])), depth as i8);
        Self { rating, squares: [a, b], depth, at_least: bounds & 1 != 0, at_most: bounds & 2 != 0 }
    }
}
