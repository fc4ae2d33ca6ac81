//! What a mark in a square would make, in each direction and in all four together.
//!
//! The names are those of five in a row, whatever the length of a line: a *five* is complete, a
//! *four* is one mark short, a *three* two and a *two* three.

/// The best that a mark makes in one direction. An open shape lies in two lines, a wide one in more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Nothing,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use Shape::*;

const SHAPES: [Shape; 10] =
    [Nothing, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five];

impl Shape {
    /// The shape for a [tally](crate::classic::position::line_value::LineSums::tally) of the lines through a square.
    pub(crate) fn of(tally: u32) -> Self {
        const BY_BYTE_AND_LINES: [[Shape; 4]; 4] = [
            [Nothing, Two, OpenTwo, WideTwo],
            [Nothing, Three, OpenThree, WideThree],
            [Nothing, Four, OpenFour, OpenFour],
            [Nothing, Five, Five, Five],
        ];
        let byte = (tally | 1).ilog2() / 8;
        BY_BYTE_AND_LINES[byte as usize][(tally >> (8 * byte)).min(3) as usize]
    }
}

/// How forcing a mark is. From [`Threat::LoneFour`] up it is certain to make a four at least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    OpenThree,
    DoubleThree,
    /// A four that leaves nothing to follow it up with.
    LoneFour,
    Four,
    FourThree,
    /// Two fours. They win, unless one mark blocks both.
    DoubleFour,
    Five,
}

/// A square's four shapes, as the digits of a decimal number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pattern(pub(crate) u16);

const PLACE_VALUES: [u16; 4] = [1, 10, 100, 1000];

impl Pattern {
    pub(crate) fn replace(self, direction: usize, old: Shape, new: Shape) -> Self {
        let place = PLACE_VALUES[direction];
        Self(self.0 - old as u16 * place + new as u16 * place)
    }

    pub(crate) fn shapes(self) -> [Shape; 4] {
        PLACE_VALUES.map(|place| SHAPES[usize::from(self.0 / place % 10)])
    }
}
