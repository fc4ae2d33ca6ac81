//! The marks in the order made. Nothing but the tie-break depends on it.

use qttt_engine::{Player, Position};

use super::node::Node;
use super::sets::{Lines, Squares};

/// A mark's two squares, and the groups that it linked there. A landed mark has one square twice.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    ends: [u8; 2],
    sides: [Squares; 2],
}

#[derive(Clone, Debug)]
pub(super) struct History {
    marks: [Mark; 64],
    /// The number of marks, which is the latest subscript.
    pub(super) made: usize,
}

impl History {
    /// The landed marks of a position, with room left for the spooky ones between them.
    pub(super) fn of_landed(position: &Position) -> Self {
        let mut history = Self { marks: [Mark::default(); 64], made: 0 };
        for square in position.setup().squares() {
            if let Some(mark) = position.landed(square) {
                history.made = usize::from(mark.subscript()) - 1;
                history.add([square.index() as u8; 2], Default::default());
            }
        }
        history
    }

    pub(super) fn add(&mut self, ends: [u8; 2], sides: [Squares; 2]) {
        self.marks[self.made % 64] = Mark { ends, sides };
        self.made += 1;
    }
}

pub(super) fn maker_of(subscript: usize) -> Player {
    if subscript % 2 == 1 { Player::X } else { Player::O }
}

impl<const N: usize> Node<N> {
    /// Breaks the tie once the next marks have landed in `gaps` and both players have `complete`
    /// lines. Returns the winner, and the age of the loser's oldest line.
    ///
    /// It lifts the marks off the board, newest first. Whoever first has no line left loses.
    pub(super) fn tie_break(&self, mut complete: Lines<N>, gaps: &[usize]) -> (Player, usize) {
        let History { marks, made } = &self.history;
        let mut lifted = Squares::default();
        for age in (1..=made + gaps.len()).rev() {
            let square = if age > *made {
                gaps[age - made - 1]
            } else {
                // What was made later has pushed the mark away from one side, unless it is spooky.
                match marks[(age - 1) % 64] {
                    Mark { ends: [a, b], sides } if a == b || lifted.meets(sides[1]) => a.into(),
                    Mark { ends: [_, b], sides } if lifted.meets(sides[0]) => b.into(),
                    _ => continue,
                }
            };
            lifted = lifted | Squares::only(square);
            complete = complete - self.through(square);
            if !complete.meets(Lines::of(maker_of(age))) {
                return (maker_of(age).opponent(), age);
            }
        }
        (Player::X, 0)
    }
}
