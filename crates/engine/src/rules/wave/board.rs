use std::fmt;

use crate::{Player, Score, Square};

/// The squares of each line, by index.
const LINES: [[u16; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// An ordinary 3x3 board, as one of many in a [`Superposition`](crate::Superposition).
///
/// It prints as nine characters in reading order, such as `X-O-XO--X`, and sorts as that text does.
// Each square has two bits, and the first square has the highest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WaveBoard(u32);

impl WaveBoard {
    /// The number of squares.
    pub const AREA: usize = 9;

    /// Every square, in reading order.
    pub fn squares() -> impl Iterator<Item = Square> + Clone {
        (0..Self::AREA as u16).map(Square::from_index)
    }

    /// Whose mark is in a square. A square that is not on the board has none.
    pub fn mark(self, square: Square) -> Option<Player> {
        match self.0 >> Self::shift(square)? & 0b11 {
            0 => None,
            1 => Some(Player::O),
            _ => Some(Player::X),
        }
    }

    /// The board with one square filled or emptied.
    #[must_use]
    pub fn with(self, square: Square, mark: Option<Player>) -> Self {
        let Some(shift) = Self::shift(square) else { return self };
        let bits = match mark {
            None => 0,
            Some(Player::O) => 1,
            Some(Player::X) => 2,
        };
        Self(self.0 & !(0b11 << shift) | bits << shift)
    }

    /// The board with the contents of two squares exchanged.
    #[must_use]
    pub fn swapped(self, a: Square, b: Square) -> Self {
        self.with(a, self.mark(b)).with(b, self.mark(a))
    }

    /// Whether a player has three in a row.
    pub fn has_line(self, player: Player) -> bool {
        let is_own = |&index: &u16| self.mark(Square::from_index(index)) == Some(player);
        LINES.iter().any(|line| line.iter().all(is_own))
    }

    /// The result if this board is the one measured, or none if play would go on.
    pub fn score(self) -> Option<Score> {
        match (self.has_line(Player::X), self.has_line(Player::O)) {
            (true, false) => Some(Score::XWins),
            (false, true) => Some(Score::OWins),
            (true, true) => Some(Score::Draw),
            (false, false) => {
                Self::squares().all(|square| self.mark(square).is_some()).then_some(Score::Draw)
            }
        }
    }

    fn shift(square: Square) -> Option<usize> {
        (Self::AREA - 1).checked_sub(square.index()).map(|squares_after| 2 * squares_after)
    }
}

impl fmt::Display for WaveBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::squares().try_for_each(|square| match self.mark(square) {
            Some(player) => player.fmt(f),
            None => f.write_str("-"),
        })
    }
}

impl fmt::Debug for WaveBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
