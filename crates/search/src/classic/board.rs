//! A board that keeps what every line and square is worth up to date, at a cost a move that depends
//! only on the length of a line. A side is 0 for X and 1 for O.

use qttt_engine::Setup;

use super::cell::Cell;
use super::grade::{Grade, Heat};
use super::lane::Lane;
use super::shape::{Merits, Pattern, Shape, Threat};
use super::weights::{MOVING, WAITING};
use crate::table::Key;

/// One side's sums over the whole board.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    /// Over the open squares, with this side to move and with the other.
    pub(super) worth: [i32; 2],
    /// The number of open squares with each [`Threat`]. Only those for a four or more are kept.
    pub(super) threats: [i16; 8],
    /// Over the lines.
    pub(super) promise: i32,
    pub(super) potential: i64,
}

/// What it takes to undo a move.
pub(super) struct Undo {
    totals: [Totals; 2],
    key: Key,
    lengths: [usize; 4],
}

pub(super) struct Board {
    pub(super) setup: Setup,
    pub(super) cells: Vec<Cell>,
    pub(super) totals: [Totals; 2],
    /// Every open square that shares a live line with a mark, among others.
    pub(super) in_play: Vec<u16>,
    /// Whether they include every square that matters.
    pub(super) all_in_play: bool,
    /// Every square where each side can make a four or a five, among others.
    pub(super) fours: [Vec<u16>; 2],
    pub(super) marks: usize,
    pub(super) key: Key,
    pub(super) merits: Merits,
    /// The nodes of work done on this board so far.
    pub(super) work: i64,
    /// The grade of a line by its number of marks.
    pub(super) grades: Vec<Grade>,
    /// Scratch space: how each line of a lane has just changed.
    pub(super) changes: Vec<[Heat; 2]>,
    /// Cells as they were before the moves that are yet to be undone.
    pub(super) journal: Vec<Cell>,
}

impl Board {
    pub(super) fn mover(&self) -> usize {
        self.marks % 2
    }

    pub(super) fn lanes_through(&self, square: usize) -> [Lane; 4] {
        let cell = &self.cells[square];
        Lane::through(self.setup, cell.row.into(), cell.column.into())
    }

    pub(super) fn key_of_mark(square: usize, side: usize) -> Key {
        Key::of((2 * square + side) as u64)
    }

    pub(super) fn play(&mut self, square: usize) -> Undo {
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

    pub(super) fn take_back(&mut self, undo: &Undo) {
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

    /// Counts one more mark in a line of a lane, and notes the change in its heat.
    #[inline(always)]
    fn add_mark(&mut self, lane: Lane, start: usize, side: usize) {
        let marks = &mut self.cells[lane.square(start)].line_marks[lane.direction];
        let (own, rival) = (usize::from(marks[side]), usize::from(marks[1 - side]));
        marks[side] += 1;
        let none = Grade::default();
        let gain = if rival == 0 { self.grades[own + 1].minus(self.grades[own]) } else { none };
        let loss = if own == 0 { none.minus(self.grades[rival]) } else { none };
        self.changes[start][side] = self.regrade(side, gain);
        self.changes[start][1 - side] = self.regrade(1 - side, loss);
    }

    /// Adds the change in a line's grade to a side's totals, and returns the change in its heat.
    #[inline(always)]
    pub(super) fn regrade(&mut self, side: usize, change: Grade) -> Heat {
        self.totals[side].promise += change.promise;
        self.totals[side].potential += change.potential;
        change.heat
    }

    /// Passes the changes in a lane's lines on to its open squares.
    #[inline(always)]
    pub(super) fn spread_changes(&mut self, lane: Lane) {
        let length = self.setup.line_length();
        // A running sum over the lines that cover the current square.
        let mut sum = [Heat::default(); 2];
        for place in 0..lane.length {
            if place < lane.lines {
                sum = [0, 1].map(|side| sum[side].plus(self.changes[place][side]));
            }
            if place >= length {
                sum = [0, 1].map(|side| sum[side].minus(self.changes[place - length][side]));
            }
            let square = lane.square(place);
            if !self.cells[square].taken {
                self.warm(square, lane.direction, 0, sum[0]);
                self.warm(square, lane.direction, 1, sum[1]);
            }
        }
    }

    #[inline(always)]
    fn warm(&mut self, square: usize, direction: usize, side: usize, change: Heat) {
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
        let (old, new) = (self.merits.of(cell.patterns[side]), self.merits.of(pattern));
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
