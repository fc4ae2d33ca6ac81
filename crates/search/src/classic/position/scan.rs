//! The first look at a position. It is one step, at a cost that depends only on the board's area.

use qttt_engine::Position;

use crate::classic::position::lane::Lane;

/// Where the marks are, and the wins in one. A side is 0 for X and 1 for O.
pub(crate) struct Scan {
    /// The number of each side's marks in each square.
    pub(crate) marks: Vec<[u8; 2]>,
    pub(crate) lanes: Vec<Lane>,
    /// The square of the latest mark.
    pub(crate) latest: Option<usize>,
    /// A square where the mover completes a line.
    pub(crate) win: Option<usize>,
    /// A square where the opponent would.
    pub(crate) block: Option<usize>,
}

impl Scan {
    /// The nodes that a scan takes.
    pub(crate) fn cost(position: &Position) -> i64 {
        10 + position.setup().area() as i64 / 2
    }

    pub(crate) fn of(position: &Position) -> Self {
        let setup = position.setup();
        let (mut marks, mut latest) = (vec![[0; 2]; setup.area()], None);
        for square in setup.squares() {
            if let Some(mark) = position.landed(square) {
                marks[square.index()][mark.player() as usize] = 1;
                latest = latest.max(Some((mark, square.index())));
            }
        }
        let lanes = Lane::all(setup);
        let mut wins = [None; 2];
        for lane in &lanes {
            for (start, line) in lane.count(&marks).enumerate() {
                let side = usize::from(line[0] == 0);
                let one_short = usize::from(line[side]) + 1 == setup.line_length();
                if one_short && line[1 - side] == 0 && wins[side].is_none() {
                    wins[side] = lane.line(start).find(|&square| marks[square] == [0; 2]);
                }
            }
        }
        let (mover, latest) = (position.to_act() as usize, latest.map(|(_, square)| square));
        Self { marks, lanes, latest, win: wins[mover], block: wins[1 - mover] }
    }
}
