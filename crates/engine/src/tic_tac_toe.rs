use crate::{CounterGrid, Player, Setup, SetupError, Variant};

/// The well-known "Design Tic-Tac-Toe" interface: n in a row on an n×n board.
///
/// A move takes O(1) time. Wins are found with O(n) counters, and one bit a square says which are
/// taken. It does not enforce turns or declare a draw, as [`Game`](crate::Game) does.
///
/// ```
/// use qttt_engine::{MoveError, TicTacToe};
///
/// let mut game = TicTacToe::new(2)?;
/// assert_eq!(game.r#move(0, 0, 1), Ok(0));
/// assert_eq!(game.r#move(0, 1, 2), Ok(0));
/// assert_eq!(game.r#move(1, 1, 1), Ok(1));
/// assert_eq!(game.r#move(1, 0, 2), Err(MoveError::GameOver));
/// # Ok::<(), qttt_engine::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    grid: CounterGrid,
    size: usize,
    /// A bit for each square, in reading order.
    taken: Vec<u64>,
    won: bool,
}

/// Why [`TicTacToe`] refuses a move. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Someone has won.
    #[error("the game is over")]
    GameOver,
    /// The row or the column is not below the board's size.
    #[error("no such square (rows and columns count from 0)")]
    NoSuchSquare,
    /// The player is neither 1 nor 2.
    #[error("the player must be 1 or 2")]
    NoSuchPlayer,
    /// The square has a mark already.
    #[error("that square is taken")]
    Taken,
}

impl TicTacToe {
    /// An empty board of `n` by `n`, for `n` from 2 to 100.
    pub fn new(n: usize) -> Result<Self, SetupError> {
        let setup = Setup::new(Variant::Classic, n, n, n)?;
        let taken = vec![0; setup.area().div_ceil(64)];
        Ok(Self { grid: CounterGrid::new(setup), size: n, taken, won: false })
    }

    /// Marks a square for player 1 or 2, and returns that number if the move wins, otherwise 0.
    /// Rows and columns count from 0.
    #[inline]
    pub fn r#move(&mut self, row: usize, column: usize, player: u8) -> Result<u8, MoveError> {
        let side = match player {
            _ if self.won => return Err(MoveError::GameOver),
            1 => Player::X,
            2 => Player::O,
            _ => return Err(MoveError::NoSuchPlayer),
        };
        if row.max(column) >= self.size {
            return Err(MoveError::NoSuchSquare);
        }
        let square = row * self.size + column;
        let (word, bit) = (&mut self.taken[square / 64], 1 << (square % 64));
        if *word & bit != 0 {
            return Err(MoveError::Taken);
        }
        *word |= bit;
        self.won = self.grid.add(row, column, side) == Ok(true);
        Ok(if self.won { player } else { 0 })
    }

    /// [`move`](Self::move), under a name that is not a Rust keyword.
    #[inline]
    pub fn play(&mut self, row: usize, column: usize, player: u8) -> Result<u8, MoveError> {
        self.r#move(row, column, player)
    }
}
