//! Setting up a board, in slices and at a cost that depends only on its area.

use qttt_engine::Setup;
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::classic::position::board::{Board, Totals};
use crate::classic::position::cell::Cell;
use crate::classic::position::lane::Lane;
use crate::classic::position::line_value::{LineSums, LineValue};
use crate::classic::position::pattern_value::PatternValues;
use crate::classic::position::scan::Scan;
use crate::sliced::Budget;
use crate::table::Key;

/// The priority that a square loses for each row or column between it and the centre.
const REMOTENESS: usize = 2;
/// With this many squares that matter or fewer, all are in play.
const FEW_SQUARES: usize = 25;

impl Board {
    /// Boards share entries in the table only if they have the same setup and `salt`. Each square's
    /// priority is raised at random by less than `noise`.
    pub(crate) async fn lay_out(
        setup: Setup,
        scan: &Scan,
        salt: Key,
        noise: i16,
        rng: &mut Pcg32,
        budget: &Budget,
    ) -> Self {
        let mut board = Self::without_cells(setup, salt);
        let (width, height) = (setup.width(), setup.height());
        for row in 0..height {
            budget.spend(width as i64).await;
            for column in 0..width {
                let distance = (2 * row).abs_diff(height - 1) + (2 * column).abs_diff(width - 1);
                let bias = rng.random_range(0..noise) - (REMOTENESS * distance / 2) as i16;
                let cell = Cell { row: row as u8, column: column as u8, bias, ..Cell::default() };
                board.add_cell(cell, scan.marks[row * width + column]);
            }
        }
        for &lane in &scan.lanes {
            budget.spend(lane.length as i64 * 2 / 3).await;
            board.add_lane(lane, &scan.marks);
        }
        budget.spend(setup.area() as i64 / 8).await;
        if board.cells.iter().filter(|cell| cell.matters()).nth(FEW_SQUARES).is_none() {
            board.bring_all_into_play();
        }
        board
    }

    pub(crate) fn bring_all_into_play(&mut self) {
        self.all_in_play = true;
        for cell in self.cells.iter_mut().filter(|cell| cell.matters() && !cell.in_play) {
            cell.in_play = true;
            self.in_play.push(cell.square);
        }
    }

    fn without_cells(setup: Setup, salt: Key) -> Self {
        let (width, height, length) = (setup.width(), setup.height(), setup.line_length());
        Self {
            setup,
            cells: Vec::with_capacity(setup.area()),
            totals: [Totals::default(); 2],
            in_play: Vec::new(),
            all_in_play: false,
            fours: [Vec::new(), Vec::new()],
            marks: 0,
            key: salt.then(width as u64).then(height as u64).then(length as u64).then(0),
            pattern_values: PatternValues::shared(),
            work: 0,
            line_values: (0..=length).map(|marks| LineValue::of_line(marks, length)).collect(),
            changes: vec![[LineSums::default(); 2]; width.max(height)],
            journal: Vec::new(),
        }
    }

    fn add_cell(&mut self, cell: Cell, marks: [u8; 2]) {
        let taken = marks != [0; 2];
        if taken {
            self.marks += 1;
            self.key = self.key ^ Self::key_of_mark(self.cells.len(), marks[1].into());
        }
        self.cells.push(Cell { square: self.cells.len() as u16, taken, ..cell });
    }

    fn add_lane(&mut self, lane: Lane, marks: &[[u8; 2]]) {
        for (start, line) in lane.count(marks).enumerate() {
            self.cells[lane.square(start)].line_marks[lane.direction] = line;
            self.changes[start] = [0, 1].map(|side| match line[1 - side] {
                0 => self.add_to_totals(side, self.line_values[usize::from(line[side])]),
                _ => LineSums::default(),
            });
        }
        self.spread_changes(lane);
    }
}
