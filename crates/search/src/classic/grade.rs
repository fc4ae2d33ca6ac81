//! What a line means to a side that has some of its squares, while the opponent has none.

/// A sum over the lines that a side can still make, packed so that one addition updates it all.
///
/// ```text
/// 63       56 55       48 47         40 39        32 31     9 8     0
/// | one short | two short | three short | four short | promise | lines |
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Heat(u64);

/// The low bits of a heat that count the lines. No square has more than 400.
pub(super) const LINES_BITS: u32 = 9;

impl Heat {
    /// The number of lines that are one to four marks short, a byte each. Rounding repays what a
    /// fall in the prospects has borrowed.
    pub(super) fn tally(self) -> u32 {
        (self.0.wrapping_add(1 << 31) >> 32) as u32
    }

    /// The promise of the lines, above their number.
    pub(super) fn prospects(self) -> u32 {
        self.0 as u32
    }

    // A difference of two heats borrows across the fields, and adding it back repays them.
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// The [`Grade::potential`] of a complete line.
pub(super) const COMPLETE: i64 = 1 << 40;

/// The measures of one line.
#[derive(Clone, Copy, Default)]
pub(super) struct Grade {
    pub(super) heat: Heat,
    /// The square of its marks, which guides play while lines are too short to have a shape.
    pub(super) promise: i32,
    /// [`COMPLETE`], halved for each missing mark and rounded up.
    pub(super) potential: i64,
}

impl Grade {
    pub(super) fn of_line(marks: usize, length: usize) -> Self {
        let (missing, promise) = (length - marks, (marks * marks) as u64);
        let tally = if (1..=4).contains(&missing) { 1 << (64 - 8 * missing) } else { 0 };
        Self {
            heat: Heat(tally | promise << LINES_BITS | 1),
            promise: promise as i32,
            potential: COMPLETE >> missing.min(40),
        }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self {
            heat: self.heat.minus(other.heat),
            promise: self.promise - other.promise,
            potential: self.potential - other.potential,
        }
    }
}
