//! How each level plays, and the human mistakes of those below `best`.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::Level;
use crate::classic::lookahead::window::{DEEPEST, PLY};
use crate::classic::position::board::Board;
use crate::classic::position::cell::Cell;
use crate::classic::position::shape::{Shape, Threat};

#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// How far it searches, and for how many nodes at most.
    pub(crate) depth: u8,
    pub(crate) nodes: i64,
    /// Whether it follows forcing sequences beyond its depth.
    pub(crate) follows_threats: bool,
    /// Whether it blocks a win in one even during an oversight.
    pub(crate) alert: bool,
    /// Each square's priority is raised at random by less than this.
    pub(crate) noise: i16,
    /// The chance in a hundred of an oversight, which does harm only if there is a danger to overlook.
    oversights: u32,
    /// The marks on a roomy board before it starts to search.
    casual_opening: usize,
}

impl Skill {
    pub(crate) fn of(level: Level) -> Self {
        let (depth, nodes, noise, oversights) = match level {
            Level::Random | Level::Easy => (PLY, 20_000, 150, 40),
            Level::Normal => (DEEPEST, 400_000, 40, 50),
            Level::Hard => (DEEPEST, 1_700_000, 16, 1),
            Level::Best => (DEEPEST, i64::MAX, 8, 0),
        };
        let practised = level >= Level::Normal;
        let casual_opening = if level == Level::Best { 0 } else { 3 };
        Self {
            depth,
            nodes,
            follows_threats: practised,
            alert: practised,
            noise,
            oversights,
            casual_opening,
        }
    }

    /// Whether it makes this move with no search, so that its games start in many ways.
    pub(crate) fn opens_without_search(self, board: &Board) -> bool {
        board.marks < self.casual_opening && !board.all_in_play && board.setup.line_length() > 3
    }

    /// The oversight, if any, that befalls this move. `latest` is the square of the opponent's last.
    pub(crate) fn oversight(self, latest: Option<usize>, rng: &mut Pcg32) -> Option<Oversight> {
        let latest = latest.filter(|_| rng.random_range(0..100) < self.oversights)?;
        Some(match rng.random_range(0..5u8) {
            0 => Oversight::Eager,
            1 | 2 => Oversight::Fixated(latest),
            direction => Oversight::MissesDiagonal(usize::from(direction - 1)),
        })
    }
}

/// A way to overlook the opponent's shapes.
#[derive(Clone, Copy)]
pub(crate) enum Oversight {
    /// Thinks only of attack.
    Eager,
    /// Sees them only close to one square.
    Fixated(usize),
    /// Misses those in one direction.
    MissesDiagonal(usize),
}

impl Board {
    /// The move that an oversight leads to, if it hides a danger.
    pub(crate) fn blunder(&mut self, oversight: Oversight) -> Option<usize> {
        let rival = 1 - self.mover();
        if !self.has(rival, Threat::DoubleFour) && !self.has(rival, Threat::Five) {
            return None;
        }
        let clear_sighted = self.best_looking(None);
        self.best_looking(Some(oversight)).filter(|&square| Some(square) != clear_sighted)
    }

    /// The square that looks best, with no move tried.
    pub(crate) fn best_looking(&mut self, oversight: Option<Oversight>) -> Option<usize> {
        self.work += self.cells.len() as i64 / 8;
        let squares = self.cells.iter().enumerate().filter(|(_, cell)| cell.matters());
        let best =
            squares.max_by_key(|(_, cell)| self.attack(cell) + self.danger_seen(cell, oversight));
        best.map(|(square, _)| square)
    }

    fn danger_seen(&self, cell: &Cell, oversight: Option<Oversight>) -> i32 {
        const CLOSE: u8 = 2;
        let rival = 1 - self.mover();
        let pattern = cell.patterns[rival];
        match oversight {
            None => self.defence(cell, pattern),
            Some(Oversight::Eager) => 0,
            Some(Oversight::Fixated(square)) => {
                let (rows, columns) = cell.offset(&self.cells[square]);
                if rows.max(columns) <= CLOSE { self.defence(cell, pattern) } else { 0 }
            }
            Some(Oversight::MissesDiagonal(direction)) => {
                let missed = Shape::of(cell.tallies[direction][rival]);
                self.defence(cell, pattern.replace(direction, missed, Shape::Nothing))
            }
        }
    }
}
