//! A board that keeps what every line and square is worth up to date, at a cost a move that depends
//! only on the length of a line. A side is 0 for X and 1 for O.

use qttt_engine::Setup;

use crate::classic::position::cell::Cell;
use crate::classic::position::lane::Lane;
use crate::classic::position::line_value::{LineSums, LineValue};
use crate::classic::position::pattern_value::PatternValues;
use crate::classic::position::shape::{Pattern, Shape, Threat};
use crate::classic::position::weights::{MOVING, WAITING};
use crate::table::Key;

/// One side's sums over the whole board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    /// Over the open squares, with this side to move and with the other.
    pub(crate) worth: [i32; 2],
    /// The number of open squares with each [`Threat`]. Only those for a four or more are kept.
    pub(crate) threats: [i16; 8],
    /// Over the lines.
    pub(crate) promise: i32,
    pub(crate) potential: i64,
}

/// What it takes to undo a move.
pub(crate) struct Undo {
    totals: [Totals; 2],
    key: Key,
    lengths: [usize; 4],
}

pub(crate) struct Board {
    pub(crate) setup: Setup,
    pub(crate) cells: Vec<Cell>,
    pub(crate) totals: [Totals; 2],
    /// Every open square that shares a live line with a mark, among others.
    pub(crate) in_play: Vec<u16>,
    /// Whether they include every square that matters.
    pub(crate) all_in_play: bool,
    /// Every square where each side can make a four or a five, among others.
    pub(crate) fours: [Vec<u16>; 2],
    pub(crate) marks: usize,
    pub(crate) key: Key,
    pub(crate) pattern_values: PatternValues,
    /// The nodes of work done on this board so far.
    pub(crate) work: i64,
    /// The value of a line by its number of marks.
    pub(crate) line_values: Vec<LineValue>,
    /// Scratch space: how each line of a lane has just changed.
    pub(crate) changes: Vec<[LineSums; 2]>,
    /// Cells as they were before the moves that are yet to be undone.
    pub(crate) journal: Vec<Cell>,
}

impl Board {
    pub(crate) fn mover(&self) -> usize {
        self.marks % 2
    }

    pub(crate) fn lanes_through(&self, square: usize) -> [Lane; 4] {
        let cell = &self.cells[square];
        Lane::through(self.setup, cell.row.into(), cell.column.into())
    }

    pub(crate) fn key_of_mark(square: usize, side: usize) -> Key {
        Key::of((2 * square + side) as u64)
    }

    pub(crate) fn play(&mut self, square: usize) -> Undo {
        let lengths =
            [self.journal.len(), self.in_play.len(), self.fours[0].len(), self.fours[1].len()];
        let undo = Undo { totals: self.totals, key: self.key, lengths };
        let side = self.mover();
        self.journal.push(self.cells[square]);
        self.cells[square].taken = true;
        self.set_pattern(square, 0, Pattern::default());
        self.set_pattern(square, 1, Pattern::default());
        for lane in self.lanes_through(square) {
            self.journal.extend((0..lane.length).map(|place| self.cells[lane.square(place)]));
            for start in 0..lane.lines {
                self.add_mark(lane, start, side);
            }
            self.spread_changes(lane);
        }
        self.marks += 1;
        self.key = self.key ^ Self::key_of_mark(square, side);
        self.work += 2 + (self.journal.len() - lengths[0]) as i64 * 2 / 3;
        undo
    }

    pub(crate) fn take_back(&mut self, undo: &Undo) {
        let [journal, in_play, x_fours, o_fours] = undo.lengths;
        for cell in self.journal[journal..].iter().rev() {
            self.cells[usize::from(cell.square)] = *cell;
        }
        self.journal.truncate(journal);
        self.in_play.truncate(in_play);
        self.fours[0].truncate(x_fours);
        self.fours[1].truncate(o_fours);
        (self.totals, self.key) = (undo.totals, undo.key);
        self.marks -= 1;
    }

    /// Counts one more mark in a line of a lane, and notes the change in its sums.
    #[inline(always)]
    fn add_mark(&mut self, lane: Lane, start: usize, side: usize) {
        let marks = &mut self.cells[lane.square(start)].line_marks[lane.direction];
        let (own, rival) = (usize::from(marks[side]), usize::from(marks[1 - side]));
        marks[side] += 1;
        let none = LineValue::default();
        let gain =
            if rival == 0 { self.line_values[own + 1].minus(self.line_values[own]) } else { none };
        let loss = if own == 0 { none.minus(self.line_values[rival]) } else { none };
        self.changes[start][side] = self.add_to_totals(side, gain);
        self.changes[start][1 - side] = self.add_to_totals(1 - side, loss);
    }

    /// Adds the change in a line's value to a side's totals, and returns the change in its sums.
    #[inline(always)]
    pub(crate) fn add_to_totals(&mut self, side: usize, change: LineValue) -> LineSums {
        self.totals[side].promise += change.promise;
        self.totals[side].potential += change.potential;
        change.sums
    }

    /// Passes the changes in a lane's lines on to its open squares.
    #[inline(always)]
    pub(crate) fn spread_changes(&mut self, lane: Lane) {
        let length = self.setup.line_length();
        // A running sum over the lines that cover the current square.
        let mut sum = [LineSums::default(); 2];
        for place in 0..lane.length {
            if place < lane.lines {
                sum = [0, 1].map(|side| sum[side].plus(self.changes[place][side]));
            }
            if place >= length {
                sum = [0, 1].map(|side| sum[side].minus(self.changes[place - length][side]));
            }
            let square = lane.square(place);
            if !self.cells[square].taken {
                self.add_to_cell(square, lane.direction, 0, sum[0]);
                self.add_to_cell(square, lane.direction, 1, sum[1]);
            }
        }
    }

    #[inline(always)]
    fn add_to_cell(&mut self, square: usize, direction: usize, side: usize, change: LineSums) {
        let cell = &mut self.cells[square];
        cell.prospects[side] = cell.prospects[side].wrapping_add(change.prospects());
        if !cell.in_play && cell.promise(side) > 0 {
            cell.in_play = true;
            self.in_play.push(square as u16);
        }
        if change.tally() != 0 {
            let tally = &mut cell.tallies[direction][side];
            let old = Shape::of(*tally);
            *tally = tally.wrapping_add(change.tally());
            let pattern = cell.patterns[side].replace(direction, old, Shape::of(*tally));
            self.set_pattern(square, side, pattern);
        }
    }

    #[inline(always)]
    fn set_pattern(&mut self, square: usize, side: usize, pattern: Pattern) {
        let (cell, totals) = (&mut self.cells[square], &mut self.totals[side]);
        let (old, new) =
            (self.pattern_values.of(cell.patterns[side]), self.pattern_values.of(pattern));
        for turn in [MOVING, WAITING] {
            totals.worth[turn] += i32::from(new.weights[turn]) - i32::from(old.weights[turn]);
        }
        let old_threat = std::mem::replace(&mut cell.threats[side], new.threat);
        cell.patterns[side] = pattern;
        if old_threat.max(new.threat) >= Threat::LoneFour {
            totals.threats[old_threat as usize] -= 1;
            totals.threats[new.threat as usize] += 1;
            if !std::mem::replace(&mut cell.in_fours[side], true) {
                self.fours[side].push(square as u16);
            }
        }
    }
}
