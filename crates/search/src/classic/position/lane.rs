//! The board's lines, as overlapping stretches of rows, columns and diagonals.

use qttt_engine::Setup;

/// The steps down and to the right that each direction takes. The last two are the diagonals.
const DIRECTIONS: [(usize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Consecutive squares in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Lane {
    pub(crate) direction: usize,
    first: usize,
    step: usize,
    /// The number of squares, which is zero if they are too few for a line.
    pub(crate) length: usize,
    /// The number of lines. They start at the lane's first squares, one at each.
    pub(crate) lines: usize,
}

impl Lane {
    /// The squares that share a line with one square, itself included, in each direction.
    #[inline]
    pub(crate) fn through(setup: Setup, row: usize, column: usize) -> [Self; 4] {
        let (width, reach) = (setup.width(), setup.line_length() - 1);
        let [up, down, left, right] =
            [row, setup.height() - 1 - row, column, width - 1 - column].map(|n| n.min(reach));
        let lane = |direction, step: usize, before: usize, after: usize| {
            let lines = (before + after + 1).saturating_sub(reach);
            let length = if lines == 0 { 0 } else { lines + reach };
            Self { direction, first: row * width + column - before * step, step, length, lines }
        };
        [
            lane(0, 1, left, right),
            lane(1, width, up, down),
            lane(2, width + 1, up.min(left), down.min(right)),
            lane(3, width - 1, up.min(right), down.min(left)),
        ]
    }

    /// Every whole row, column and diagonal that has room for a line.
    pub(crate) fn all(setup: Setup) -> Vec<Self> {
        let (width, height) = (setup.width(), setup.height());
        let mut lanes = Vec::new();
        for (direction, (down, right)) in DIRECTIONS.into_iter().enumerate() {
            let mut start_at = |row: usize, column: usize| {
                let rows = if down == 0 { width } else { height - row };
                let length = rows.min([column + 1, height, width - column][(right + 1) as usize]);
                let lines = (length + 1).saturating_sub(setup.line_length());
                let (first, step) =
                    (row * width + column, (down * width).wrapping_add_signed(right));
                if lines > 0 {
                    lanes.push(Self { direction, first, step, length, lines });
                }
            };
            if down != 0 {
                (0..width).for_each(|column| start_at(0, column));
            }
            if right != 0 {
                (down..height).for_each(|row| start_at(row, if right > 0 { 0 } else { width - 1 }));
            }
        }
        lanes
    }

    pub(crate) fn square(self, place: usize) -> usize {
        self.first + place * self.step
    }

    /// The squares of the line that starts at a place.
    pub(crate) fn line(self, start: usize) -> impl Iterator<Item = usize> {
        (start..=start + self.length - self.lines).map(move |place| self.square(place))
    }

    /// Each side's marks in each line, given how many it has in each square of the board.
    pub(crate) fn count(self, marks: &[[u8; 2]]) -> impl Iterator<Item = [u8; 2]> {
        let reach = self.length - self.lines;
        let plus = |[x, o]: [u8; 2], [more_x, more_o]: [u8; 2]| [x + more_x, o + more_o];
        let mut overlap = (0..reach).map(|place| marks[self.square(place)]).fold([0; 2], plus);
        (0..self.lines).map(move |start| {
            let line = plus(overlap, marks[self.square(start + reach)]);
            overlap = [0, 1].map(|side| line[side] - marks[self.square(start)][side]);
            line
        })
    }
}
