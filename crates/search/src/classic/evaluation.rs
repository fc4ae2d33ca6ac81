//! Guesses at what a position and a move are worth.

use crate::classic::node_result::LIKELY_WIN;
use crate::classic::position::board::Board;
use crate::classic::position::cell::Cell;
use crate::classic::position::shape::Pattern;
use crate::classic::position::weights::{ATTACK, DEFENCE, LINE, MOVING, PROMISE, TEMPO, WAITING};

impl Board {
    /// A guess at the mover's score.
    pub(crate) fn estimate(&self) -> i32 {
        let (own, rival) = (&self.totals[self.mover()], &self.totals[1 - self.mover()]);
        let promise = i64::from(own.promise) * i64::from(PROMISE[MOVING])
            - i64::from(rival.promise) * i64::from(PROMISE[WAITING]);
        // The promise of a nearly complete run grows with the cube of a line's length.
        let promise = promise * 125 / (self.setup.line_length().max(5) as i64).pow(3);
        let shapes = TEMPO + own.worth[MOVING] - rival.worth[WAITING];
        let limit = i64::from(LIKELY_WIN / 2);
        (i64::from(shapes) + promise).clamp(-limit, limit) as i32
    }

    /// How early the mover should try a square.
    pub(crate) fn priority(&self, cell: &Cell) -> i32 {
        self.attack(cell) + self.defence(cell, cell.patterns[1 - self.mover()])
    }

    /// The part of the priority that is owed to the mover's own lines.
    pub(crate) fn attack(&self, cell: &Cell) -> i32 {
        let mover = self.mover();
        i32::from(cell.bias) + self.interest(cell, mover, cell.patterns[mover], ATTACK)
    }

    /// The part that is owed to the opponent's, if they are seen to make this pattern.
    pub(crate) fn defence(&self, cell: &Cell, pattern: Pattern) -> i32 {
        self.interest(cell, 1 - self.mover(), pattern, DEFENCE)
    }

    fn interest(&self, cell: &Cell, side: usize, pattern: Pattern, column: usize) -> i32 {
        i32::from(self.pattern_values.of(pattern).weights[column])
            + i32::from(PROMISE[column]) * cell.promise(side)
            + i32::from(LINE[column]) * cell.lines(side)
    }
}
