//! An ordinary 3x3 board as two sets of squares, with a number by which tables are indexed.

use qttt_engine::{Player, WaveBoard};

/// How many numbers boards can have: 3⁹.
pub(super) const BOARD_COUNT: usize = 19_683;

/// What a square's digit is worth in a board's number.
pub(super) const PLACE_VALUES: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// A set of squares, with a bit for each index.
pub(super) type Squares = u16;

pub(super) const ALL_SQUARES: Squares = 0o777;

const LINES: [Squares; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set of squares, the sum of their place values.
const NUMBERS: [u16; 512] = {
    let (mut numbers, mut set) = ([0; 512], 1);
    while set < numbers.len() {
        numbers[set] = numbers[set / 2] * 3 + set as u16 % 2;
        set += 1;
    }
    numbers
};

/// For each set of squares, whether it holds a line.
const HAS_LINE: [bool; 512] = {
    let (mut has_line, mut at) = ([false; 512], 0);
    while at < has_line.len() * LINES.len() {
        let (set, line) = (at / LINES.len(), LINES[at % LINES.len()]);
        has_line[set] |= set as Squares & line == line;
        at += 1;
    }
    has_line
};

/// The indexes in a set of squares, in ascending order.
pub(super) fn each(mut squares: Squares) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (squares != 0).then(|| squares.trailing_zeros() as usize);
        squares &= squares.wrapping_sub(1);
        first
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board {
    x: Squares,
    o: Squares,
}

impl From<WaveBoard> for Board {
    fn from(board: WaveBoard) -> Self {
        WaveBoard::squares().fold(Self::default(), |so_far, square| {
            board.mark(square).map_or(so_far, |player| so_far.with(square.index(), player))
        })
    }
}

impl Board {
    /// Its number in base three, with [`digit`](Self::digit) for each square.
    pub(super) fn number(self) -> usize {
        usize::from(NUMBERS[usize::from(self.x)] + 2 * NUMBERS[usize::from(self.o)])
    }

    /// 0 for an empty square, 1 for X and 2 for O.
    pub(super) fn digit(self, square: usize) -> usize {
        usize::from((self.x >> square & 1) + 2 * (self.o >> square & 1))
    }

    pub(super) fn filled(self) -> Squares {
        self.x | self.o
    }

    pub(super) fn to_move(self) -> Player {
        if self.filled().count_ones().is_multiple_of(2) { Player::X } else { Player::O }
    }

    pub(super) fn with(self, square: usize, player: Player) -> Self {
        match player {
            Player::X => Self { x: self.x | 1 << square, ..self },
            Player::O => Self { o: self.o | 1 << square, ..self },
        }
    }

    pub(super) fn swapped(self, a: usize, b: usize) -> Self {
        let swap = |set: Squares| {
            let differ = (set >> a ^ set >> b) & 1;
            set ^ (differ << a | differ << b)
        };
        Self { x: swap(self.x), o: swap(self.o) }
    }

    pub(super) fn has_line(self) -> bool {
        HAS_LINE[usize::from(self.x)] || HAS_LINE[usize::from(self.o)]
    }

    /// X's score if this board is the one measured, or none if play would go on.
    pub(super) fn score(self) -> Option<i32> {
        let [x, o] = [self.x, self.o].map(|set| i32::from(HAS_LINE[usize::from(set)]));
        (x + o > 0 || self.filled() == ALL_SQUARES).then_some(x - o)
    }

    /// The board under each of the square's eight symmetries.
    pub(super) fn images(self) -> [Self; 8] {
        let mirror = |set: Squares| set & 0o222 | (set & 0o111) << 2 | (set & 0o444) >> 2;
        let transposed = self.swapped(1, 3).swapped(2, 6).swapped(5, 7);
        let flip = |set: Squares| set & 0o70 | (set & 0o7) << 6 | set >> 6;
        std::array::from_fn(|which| {
            let Self { x, o } = if which & 4 == 0 { self } else { transposed };
            let [x, o] = [x, o].map(|set| if which & 2 == 0 { set } else { flip(set) });
            let [x, o] = [x, o].map(|set| if which & 1 == 0 { set } else { mirror(set) });
            Self { x, o }
        })
    }
}
