//! Who wins when both players get a line.

use qttt_engine::Player;

use crate::quantum::position::history::{History, Mark, maker_of};
use crate::quantum::position::node::Node;
use crate::quantum::position::sets::{Lines, Squares};

impl<const N: usize> Node<N> {
    /// Breaks the tie once the next marks have landed in `gaps` and both players have `complete`
    /// lines. Returns the winner, and the age of the loser's oldest line.
    ///
    /// It lifts the marks off the board, newest first. Whoever first has no line left loses.
    pub(crate) fn tie_break(&self, mut complete: Lines<N>, gaps: &[usize]) -> (Player, usize) {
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
