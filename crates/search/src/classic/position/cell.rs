//! What the board knows of one square. Each pair is for X and for O.

use crate::classic::position::line_value::LINES_BITS;
use crate::classic::position::shape::{Pattern, Threat};

/// It fills one cache line, and a move copies dozens.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Cell {
    /// The [tally](crate::classic::position::line_value::LineSums::tally) of the lines through here, for each direction.
    pub(crate) tallies: [[u32; 2]; 4],
    /// The [prospects](crate::classic::position::line_value::LineSums::prospects) of all those lines.
    pub(crate) prospects: [u32; 2],
    pub(crate) patterns: [Pattern; 2],
    pub(crate) threats: [Threat; 2],
    /// The marks in the line that starts here, for each direction.
    pub(crate) line_marks: [[u8; 2]; 4],
    pub(crate) square: u16,
    pub(crate) row: u8,
    pub(crate) column: u8,
    /// Breaks ties between squares: towards the centre, and otherwise by the seed.
    pub(crate) bias: i16,
    pub(crate) taken: bool,
    /// Whether the square is in the board's lists.
    pub(crate) in_play: bool,
    pub(crate) in_fours: [bool; 2],
}

impl Cell {
    /// Whether a mark here could be part of a line. A mark is never a burden, so any such square is
    /// at least as good a move as any other kind.
    pub(crate) fn matters(&self) -> bool {
        !self.taken && self.prospects != [0; 2]
    }

    /// The number of lines through here that a side can still make.
    pub(crate) fn lines(&self, side: usize) -> i32 {
        (self.prospects[side] % (1 << LINES_BITS)) as i32
    }

    pub(crate) fn promise(&self, side: usize) -> i32 {
        (self.prospects[side] >> LINES_BITS) as i32
    }

    /// The rows and the columns that lie between two squares.
    pub(crate) fn offset(&self, other: &Self) -> (u8, u8) {
        (self.row.abs_diff(other.row), self.column.abs_diff(other.column))
    }

    /// Whether a line of some length could pass through both squares.
    pub(crate) fn aligns_with(&self, other: &Self, length: usize) -> bool {
        let (rows, columns) = self.offset(other);
        (rows == 0 || columns == 0 || rows == columns) && usize::from(rows.max(columns)) < length
    }
}
