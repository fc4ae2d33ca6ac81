//! The moves worth trying in a position that has no four on the board.

use crate::classic::position::board::Board;
use crate::classic::position::cell::Cell;
use crate::classic::position::shape::Threat;

/// Squares to be taken in the order of their priority. Most searches stop after a few, so they are
/// never sorted.
pub(crate) struct Candidates {
    /// Each square, below its priority.
    ranks: Vec<i64>,
    /// Whether no move that was left out can be better than all of these.
    pub(crate) complete: bool,
    /// Whether they answer a fork that the opponent has ready.
    pub(crate) defensive: bool,
}

impl Candidates {
    /// Puts a square first, if it is among them.
    pub(crate) fn put_first(&mut self, square: u16) {
        if let Some(rank) = self.ranks.iter_mut().find(|rank| **rank as u16 == square) {
            *rank = rank_of(i32::MAX, square.into());
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.ranks.len()
    }

    pub(crate) fn take_best(&mut self, board: &mut Board) -> Option<usize> {
        board.work += self.ranks.len() as i64 / 24;
        let (at, _) = self.ranks.iter().enumerate().max_by_key(|&(_, &rank)| rank)?;
        Some(usize::from(self.ranks.swap_remove(at) as u16))
    }
}

fn rank_of(priority: i32, square: usize) -> i64 {
    i64::from(priority) << 16 | square as i64
}

impl Board {
    /// The answers to a fork if there is one. Otherwise the squares in play, or those `everywhere`.
    pub(crate) fn candidates(&mut self, everywhere: bool) -> Candidates {
        self.defences().unwrap_or_else(|| {
            let (ranks, scanned) = if everywhere && !self.all_in_play {
                (self.rank(0..self.cells.len() as u16, Cell::matters), self.cells.len())
            } else {
                (self.rank(self.in_play.iter().copied(), Cell::matters), self.in_play.len())
            };
            self.work += 2 + scanned as i64 / 6;
            Candidates { ranks, complete: everywhere || self.all_in_play, defensive: false }
        })
    }

    /// The squares that matter but are not in play, which complete those that are.
    pub(crate) fn remote_candidates(&mut self) -> Candidates {
        self.work += 2 + self.cells.len() as i64 / 6;
        let ranks = self.rank(0..self.cells.len() as u16, |cell| cell.matters() && !cell.in_play);
        Candidates { ranks, complete: true, defensive: false }
    }

    /// Every move that does not lose at once to a fork, if the opponent has one ready.
    pub(crate) fn defences(&mut self) -> Option<Candidates> {
        /// A four only puts off the answer, so the parries come first.
        const PARRY_FIRST: i64 = 1 << 40;
        let (parries, mover) = (self.parries()?, self.mover());
        let fours = self.fours[mover].iter().copied();
        let fours = fours.filter(|&square| !parries.contains(&Some(square.into())));
        let mut ranks = self.rank(fours, |cell| cell.threats[mover] >= Threat::LoneFour);
        for square in parries.into_iter().flatten() {
            ranks.push(PARRY_FIRST + rank_of(self.priority(&self.cells[square]), square));
        }
        self.work += 5 + self.fours[mover].len() as i64 / 8;
        Some(Candidates { ranks, complete: true, defensive: true })
    }

    /// The moves that make a four or an open three. After a first one, a single threat has to build
    /// on the `previous`: otherwise it could as well have been made before.
    pub(crate) fn attacks(&mut self, previous: Option<usize>) -> Candidates {
        let (mover, length) = (self.mover(), self.setup.line_length());
        let is_attack = |cell: &Cell| match cell.threats[mover] {
            Threat::None => false,
            Threat::DoubleThree | Threat::FourThree => true,
            _ => previous.is_none_or(|square| cell.aligns_with(&self.cells[square], length)),
        };
        let ranks = match self.parries() {
            Some(parries) => {
                let squares = self.in_play.iter().copied().filter(|&square| {
                    self.cells[usize::from(square)].threats[mover] >= Threat::LoneFour
                        || parries.contains(&Some(square.into()))
                });
                self.rank(squares, |cell| cell.threats[mover] != Threat::None)
            }
            None => self.rank(self.in_play.iter().copied(), is_attack),
        };
        self.work += 4 + self.in_play.len() as i64 / 10;
        Candidates { ranks, complete: false, defensive: false }
    }

    fn rank(&self, squares: impl Iterator<Item = u16>, wanted: impl Fn(&Cell) -> bool) -> Vec<i64> {
        let mut ranks = Vec::with_capacity(squares.size_hint().1.unwrap_or(0) + 3);
        for square in squares.map(usize::from) {
            let cell = &self.cells[square];
            if wanted(cell) {
                ranks.push(rank_of(self.priority(cell), square));
            }
        }
        ranks
    }
}
