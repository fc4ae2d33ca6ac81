//! A wave position, made for speed. It follows the engine's rules. Its boards start in the engine's
//! order, and are in none after an action.

use qttt_engine::{Action, Amplitude, Player, Position, Square};

use super::board::{ALL_SQUARES, BOARD_COUNT, Board, Squares};
use crate::table::Key;

/// Up to this many boards, mirror images share a key. Beyond it they are too rare to pay for that.
const MOST_BOARDS_FOR_SYMMETRY: usize = 4;

/// A move or a mix, by the indexes of its squares. A single mark has its square twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair(pub(super) usize, pub(super) usize);

impl Pair {
    /// None for a measurement.
    pub(super) fn of(action: Action) -> Option<Self> {
        let mut squares = action.squares().map(Square::index);
        squares.next().map(|first| Self(first, squares.next().unwrap_or(first)))
    }

    /// A number below 81.
    pub(super) fn number(self) -> u8 {
        (self.0 * 9 + self.1) as u8
    }
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub(super) terms: Vec<(Board, Amplitude)>,
    /// The squares that are empty on every board.
    pub(super) free: Squares,
    /// Whether the player to move has mixed in this turn.
    pub(super) has_mixed: bool,
}

impl State {
    fn new(terms: Vec<(Board, Amplitude)>, has_mixed: bool) -> Self {
        let filled = terms.iter().fold(0, |filled, (board, _)| filled | board.filled());
        Self { terms, free: ALL_SQUARES & !filled, has_mixed }
    }

    /// None unless it is a wave position.
    pub(super) fn of(position: &Position) -> Option<Self> {
        let terms = position.superposition()?.terms().iter();
        let terms = terms.map(|&(board, amplitude)| (board.into(), amplitude));
        Some(Self::new(terms.collect(), !position.may_mix()))
    }

    pub(super) fn measured(board: Board) -> Self {
        Self::new(vec![(board, Amplitude::ONE)], false)
    }

    pub(super) fn to_move(&self) -> Player {
        self.terms[0].0.to_move()
    }

    /// The most moves that the game can still have.
    pub(super) fn moves_left(&self) -> u8 {
        9 - self.terms[0].0.filled().count_ones() as u8
    }

    pub(super) fn must_be_measured(&self) -> bool {
        self.free == 0 || self.terms.iter().all(|(board, _)| board.has_line())
    }

    pub(super) fn is_move(&self, Pair(first, _): Pair) -> bool {
        self.free >> first & 1 == 1
    }

    /// No two boards meet in a move, since the first square was free. So nothing need be added up.
    pub(super) fn after_move(&self, Pair(a, b): Pair) -> Self {
        let player = self.to_move();
        let mut terms = Vec::with_capacity(2 * self.terms.len());
        for &(board, amplitude) in &self.terms {
            let placed = board.with(a, player);
            let swapped = placed.swapped(a, b);
            if swapped == placed {
                terms.push((placed, amplitude));
            } else {
                terms.extend([(placed, amplitude.kept()), (swapped, amplitude.given())]);
            }
        }
        Self::new(terms, false)
    }

    /// Whether a mix would change any board.
    pub(super) fn differs_in(&self, Pair(a, b): Pair) -> bool {
        self.terms.iter().any(|(board, _)| board.digit(a) != board.digit(b))
    }

    /// Positions that play alike share a key. Phases count only if there can be a mix to show them.
    pub(super) fn key(&self, with_phases: bool) -> Key {
        let word = |amplitude: Amplitude| match with_phases && self.terms.len() > 1 {
            true => u64::from(amplitude.re as u16) << 16 | u64::from(amplitude.im as u16),
            false => amplitude.weight().into(),
        };
        let key =
            |board: Board, amplitude| Key::of((board.number() as u64) << 32 | word(amplitude));
        if self.terms.len() > MOST_BOARDS_FOR_SYMMETRY {
            return self
                .terms
                .iter()
                .fold(Key::default(), |sum, &(board, it)| sum + key(board, it));
        }
        let mut keys = [Key::default(); 8];
        for &(board, amplitude) in &self.terms {
            for (sum, image) in keys.iter_mut().zip(board.images()) {
                *sum = *sum + key(image, amplitude);
            }
        }
        keys.into_iter().min().unwrap_or_default()
    }
}

/// Does mixes. It keeps an amplitude for each board's number, which is zero between mixes.
pub(super) struct Mixer(Vec<Amplitude>);

impl Mixer {
    pub(super) fn new() -> Self {
        Self(vec![Amplitude::ZERO; BOARD_COUNT])
    }

    pub(super) fn mix(&mut self, state: &State, Pair(a, b): Pair) -> State {
        for &(board, amplitude) in &state.terms {
            self.0[board.number()] = amplitude;
        }
        let mut terms = Vec::with_capacity(2 * state.terms.len());
        for &(board, amplitude) in &state.terms {
            let swapped = board.swapped(a, b);
            let other = self.0[swapped.number()];
            let sum = amplitude.kept() + other.given();
            if sum != Amplitude::ZERO {
                terms.push((board, sum));
            }
            if other == Amplitude::ZERO {
                terms.push((swapped, amplitude.given()));
            }
        }
        for (board, _) in &state.terms {
            self.0[board.number()] = Amplitude::ZERO;
        }
        State::new(terms, true)
    }
}
