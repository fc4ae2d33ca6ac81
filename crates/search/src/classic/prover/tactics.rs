//! What is certain about a board without trying moves.
//!
//! A *fork* is a move that makes fours with two different gaps, so that only one can be blocked.

use crate::classic::node_result::{NodeResult, win_at};
use crate::classic::position::board::Board;
use crate::classic::position::line_value::COMPLETE;
use crate::classic::position::shape::{Shape, Threat};

/// What the fours on the board leave the mover to do.
pub(crate) enum Tactics {
    Decided(NodeResult),
    MustBlock(usize),
    Open,
}

impl Board {
    pub(crate) fn has(&self, side: usize, threat: Threat) -> bool {
        self.totals[side].threats[threat as usize] > 0
    }

    /// The squares where a side can make a threat, which must be a four or better. Newest first.
    fn squares_with(&self, side: usize, threat: Threat) -> impl Iterator<Item = usize> {
        let squares = self.fours[side].iter().rev().map(|&square| usize::from(square));
        let count = self.totals[side].threats[threat as usize] as usize;
        squares.filter(move |&square| self.cells[square].threats[side] == threat).take(count)
    }

    pub(crate) fn tactics(&mut self) -> Tactics {
        let (mover, rival) = (self.mover(), 1 - self.mover());
        self.work += (self.fours[0].len() + self.fours[1].len()) as i64 / 64;
        let decided = |score, square| Tactics::Decided(NodeResult::sure(score).by(square));
        if let Some(square) = self.squares_with(mover, Threat::Five).next() {
            return decided(win_at(self.marks + 1), square);
        }
        let mut blocks = self.squares_with(rival, Threat::Five);
        match (blocks.next(), blocks.next()) {
            (Some(square), Some(_)) => decided(-win_at(self.marks + 2), square),
            (Some(square), None) => Tactics::MustBlock(square),
            _ => match self.forks(mover).next() {
                Some([square, ..]) => decided(win_at(self.marks + 3), square),
                None => Tactics::Open,
            },
        }
    }

    /// Each fork's square, and two of the gaps that it would leave.
    fn forks(&self, side: usize) -> impl Iterator<Item = [usize; 3]> {
        self.squares_with(side, Threat::DoubleFour).filter_map(move |at| self.fork_at(at, side))
    }

    fn fork_at(&self, square: usize, side: usize) -> Option<[usize; 3]> {
        let mut first = None;
        for lane in self.lanes_through(square) {
            if Shape::of(self.cells[square].tallies[lane.direction][side]) < Shape::Four {
                continue;
            }
            for start in 0..lane.lines {
                let marks = self.cells[lane.square(start)].line_marks[lane.direction];
                if usize::from(marks[side]) + 2 == self.setup.line_length() && marks[1 - side] == 0
                {
                    let gap = lane.line(start).find(|&at| at != square && !self.cells[at].taken)?;
                    if *first.get_or_insert(gap) != gap {
                        return Some([square, first?, gap]);
                    }
                }
            }
        }
        None
    }

    /// If the opponent has a fork ready, up to three squares that include all that stop every fork.
    /// Any other move loses, unless it makes a four.
    pub(crate) fn parries(&self) -> Option<[Option<usize>; 3]> {
        /// Looking at fewer forks only leaves more squares to try.
        const MAX_FORKS: usize = 4;
        let mut forks = self.forks(1 - self.mover()).take(MAX_FORKS);
        let first = forks.next()?;
        let mut parries = first.map(Some);
        for fork in forks {
            parries = parries.map(|parry| parry.filter(|square| fork.contains(square)));
        }
        // A lost position needs a move too.
        Some(if parries == [None; 3] { [Some(first[0]), None, None] } else { parries })
    }

    /// The least and the most that an undecided position can be worth to the mover.
    ///
    /// By the Erdős–Selfridge theorem, a player who is to move can block every line of an opponent
    /// whose potential is under that of one complete line. One move at most doubles a potential.
    pub(crate) fn score_range(&self) -> (i32, i32) {
        let mover_may_win = 2 * self.totals[self.mover()].potential >= COMPLETE;
        let rival_may_win = self.totals[1 - self.mover()].potential >= COMPLETE;
        let least = if rival_may_win { -win_at(self.marks + 4) } else { 0 };
        (least, if mover_may_win { win_at(self.marks + 3) } else { 0 })
    }
}
