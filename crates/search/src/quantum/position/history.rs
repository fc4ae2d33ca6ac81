//! The marks in the order made. Nothing but the tie-break depends on it.

use qttt_engine::{Player, Position};

use crate::quantum::position::sets::Squares;

/// A mark's two squares, and the groups that it linked there. A landed mark has one square twice.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mark {
    pub(crate) ends: [u8; 2],
    pub(crate) sides: [Squares; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(crate) marks: [Mark; 64],
    /// The number of marks, which is the latest subscript.
    pub(crate) made: usize,
}

impl History {
    /// The landed marks of a position, with room left for the spooky ones between them.
    pub(crate) fn of_landed(position: &Position) -> Self {
        let mut history = Self { marks: [Mark::default(); 64], made: 0 };
        for square in position.setup().squares() {
            if let Some(mark) = position.landed(square) {
                history.made = usize::from(mark.subscript()) - 1;
                history.add([square.index() as u8; 2], Default::default());
            }
        }
        history
    }

    pub(crate) fn add(&mut self, ends: [u8; 2], sides: [Squares; 2]) {
        self.marks[self.made % 64] = Mark { ends, sides };
        self.made += 1;
    }
}

pub(crate) fn maker_of(subscript: usize) -> Player {
    if subscript % 2 == 1 { Player::X } else { Player::O }
}
