//! What the board knows of one square. Each pair is for X and for O.

use super::grade::LINES_BITS;
use super::shape::{Pattern, Threat};

/// It fills one cache line, and a move copies dozens.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Cell {
    /// The [tally](super::grade::Heat::tally) of the lines through here, for each direction.
    pub(super) tallies: [[u32; 2]; 4],
    /// The [prospects](super::grade::Heat::prospects) of all those lines.
    pub(super) prospects: [u32; 2],
    pub(super) patterns: [Pattern; 2],
    pub(super) threats: [Threat; 2],
    /// The marks in the line that starts here, for each direction.
    pub(super) line_marks: [[u8; 2]; 4],
    pub(super) square: u16,
    pub(super) row: u8,
    pub(super) column: u8,
    /// Breaks ties between squares: towards the centre, and otherwise by the seed.
    pub(super) bias: i16,
    pub(super) taken: bool,
    /// Whether the square is in the board's lists.
    pub(super) in_play: bool,
    pub(super) in_fours: [bool; 2],
}

impl Cell {
    /// Whether a mark here could be part of a line. A mark is never a burden, so any such square is
    /// at least as good a move as any other kind.
    pub(super) fn matters(&self) -> bool {
        !self.taken && self.prospects != [0; 2]
    }

    /// The number of lines through here that a side can still make.
    pub(super) fn lines(&self, side: usize) -> i32 {
        (self.prospects[side] % (1 << LINES_BITS)) as i32
    }

    pub(super) fn promise(&self, side: usize) -> i32 {
        (self.prospects[side] >> LINES_BITS) as i32
    }

    /// The rows and the columns that lie between two squares.
    pub(super) fn offset(&self, other: &Self) -> (u8, u8) {
        (self.row.abs_diff(other.row), self.column.abs_diff(other.column))
    }

    /// Whether a line of some length could pass through both squares.
    pub(super) fn aligns_with(&self, other: &Self, length: usize) -> bool {
        let (rows, columns) = self.offset(other);
        (rows == 0 || columns == 0 || rows == columns) && usize::from(rows.max(columns)) < length
    }
}
