//! What a line means to a side that has some of its squares, while the opponent has none.

/// A sum over the lines that a side can still make, packed so that one addition updates it all.
///
/// ```text
/// 63       56 55       48 47         40 39        32 31     9 8     0
/// | one short | two short | three short | four short | promise | lines |
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct LineSums(u64);

/// The low bits of a [`LineSums`] that count the lines. No square has more than 400.
pub(crate) const LINES_BITS: u32 = 9;

impl LineSums {
    /// The number of lines that are one to four marks short, a byte each. Rounding repays what a
    /// fall in the prospects has borrowed.
    pub(crate) fn tally(self) -> u32 {
        (self.0.wrapping_add(1 << 31) >> 32) as u32
    }

    /// The promise of the lines, above their number.
    pub(crate) fn prospects(self) -> u32 {
        self.0 as u32
    }

    // A difference of two sums borrows across the fields, and adding it back repays them.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// The [`LineValue::potential`] of a complete line.
pub(crate) const COMPLETE: i64 = 1 << 40;

/// The measures of one line.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineValue {
    pub(crate) sums: LineSums,
    /// The square of its marks, which guides play while lines are too short to have a shape.
    pub(crate) promise: i32,
    /// [`COMPLETE`], halved for each missing mark and rounded up.
    pub(crate) potential: i64,
}

impl LineValue {
    pub(crate) fn of_line(marks: usize, length: usize) -> Self {
        let (missing, promise) = (length - marks, (marks * marks) as u64);
        let tally = if (1..=4).contains(&missing) { 1 << (64 - 8 * missing) } else { 0 };
        Self {
            sums: LineSums(tally | promise << LINES_BITS | 1),
            promise: promise as i32,
            potential: COMPLETE >> missing.min(40),
        }
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self {
            sums: self.sums.minus(other.sums),
            promise: self.promise - other.promise,
            potential: self.potential - other.potential,
        }
    }
}
