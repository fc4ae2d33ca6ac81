//! Sets of squares and of lines, a bit each.

use std::ops::{BitAnd, BitOr, Sub};

use qttt_engine::{Player, Setup};

/// Something for each square. It is 64 long so that a square from a set needs no bounds check.
pub(crate) type BySquare<T> = [T; 64];

/// Iterating takes the squares lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squares(pub(crate) u64);

impl Squares {
    pub(crate) const ALL: Self = Self(u64::MAX);

    pub(crate) fn only(square: usize) -> Self {
        Self(1 << square)
    }

    pub(crate) fn has(self, square: usize) -> bool {
        self.0 >> square & 1 == 1
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize % 64
    }
}

impl Iterator for Squares {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = std::num::NonZeroU64::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The lines of the board that fit in a word.
const LINES_A_WORD: usize = 32;
/// The words that hold the lines of any board, of which there are 80 at most.
pub(crate) const WIDEST: usize = 3;

/// Each search is compiled twice: for [`Lines`] of one word, and of the widest.
pub(crate) fn fits_one_word(setup: Setup) -> bool {
    setup.lines().count() <= LINES_A_WORD
}

/// Something for each bit of a [`Lines`].
pub(crate) type ByLine<T> = [T; 256];

/// Lines in `N` words. Each line of the board is two members: an even bit as X's, and the next as O's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines<const N: usize>(pub(crate) [u64; N]);

impl<const N: usize> Lines<N> {
    pub(crate) const NONE: Self = Self([0; N]);
    pub(crate) const ALL: Self = Self([u64::MAX; N]);

    pub(crate) fn of(player: Player) -> Self {
        Self([0x5555_5555_5555_5555 << player as u32; N])
    }

    /// One line of the board, as both players'.
    pub(crate) fn both(line: usize) -> Self {
        let mut lines = Self::NONE;
        lines.0[line / LINES_A_WORD] = 3 << (line % LINES_A_WORD * 2);
        lines
    }

    /// In another number of words. Any lines beyond them are dropped.
    pub(crate) fn resized<const M: usize>(self) -> Lines<M> {
        Lines(std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0)))
    }

    pub(crate) fn has(self, line: usize) -> bool {
        Squares(self.0[line / 64 % N]).has(line % 64)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, word) in self.0.into_iter().enumerate() {
            Squares(word).for_each(|bit| visit(index * 64 + bit));
        }
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl<const N: usize> BitAnd for Lines<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const N: usize> BitOr for Lines<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const N: usize> Sub for Lines<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// For each line, whether it has been counted more than 0, 1, … `LIMIT - 1` times.
pub(crate) struct Tally<const N: usize, const LIMIT: usize>([Lines<N>; LIMIT]);

impl<const N: usize, const LIMIT: usize> Tally<N, LIMIT> {
    pub(crate) const NONE: Self = Self([Lines::NONE; LIMIT]);

    pub(crate) fn add(&mut self, lines: Lines<N>) {
        for count in (1..LIMIT).rev() {
            self.0[count] = self.0[count] | self.0[count - 1] & lines;
        }
        self.0[0] = self.0[0] | lines;
    }

    /// The lines that were counted more than `count` times, or none if that is past the limit.
    pub(crate) fn over(&self, count: usize) -> Lines<N> {
        self.0.get(count).copied().unwrap_or(Lines::NONE)
    }
}
