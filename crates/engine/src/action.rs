use std::fmt;

use crate::{Square, WaveBoard};

/// One decision, by a player or by chance. It is written and parsed as in a record: `1-2`, `@4`,
/// `25` or `@X-O-XO--X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// An action on two squares. In a quantum game it is a spooky mark in both: the engine gives
    /// the smaller square first, and takes either order. In a wave game it is a split from the first
    /// square, or a mix if neither is free.
    Spooky(Square, Square),
    /// The choice of a collapse: the move that closed the loop lands in this square.
    Collapse(Square),
    /// A mark in one square, in a classic game or a wave game.
    Classic(Square),
    /// The measurement of a wave game: this board is the one found.
    Measure(WaveBoard),
}

impl Action {
    /// The spooky move on two squares, with the smaller first.
    pub fn spooky(a: Square, b: Square) -> Self {
        Self::Spooky(a.min(b), a.max(b))
    }

    /// The squares that it names, in order. A measurement names none.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let squares = match self {
            Self::Spooky(a, b) => [Some(a), Some(b)],
            Self::Collapse(square) | Self::Classic(square) => [Some(square), None],
            Self::Measure(_) => [None, None],
        };
        squares.into_iter().flatten()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spooky(a, b) => write!(f, "{a}-{b}"),
            Self::Collapse(square) => write!(f, "@{square}"),
            Self::Classic(square) => write!(f, "{square}"),
            Self::Measure(board) => write!(f, "@{board}"),
        }
    }
}

/// Why an action can't be played. The position is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// Someone has won, or the board is full.
    #[error("the game is over")]
    GameOver,
    /// A square is not on the board.
    #[error("no such square")]
    NoSuchSquare,
    /// A spooky move names one square twice.
    #[error("the two squares must differ")]
    SameSquare,
    /// A spooky move names a square that holds a landed mark.
    #[error("the square has collapsed")]
    SquareCollapsed,
    /// A classic move names a square that holds a mark.
    #[error("the square is taken")]
    SquareTaken,
    /// A move while a collapse waits to be chosen.
    #[error("a loop must be collapsed first")]
    CollapsePending,
    /// A collapse with no loop on the board.
    #[error("there is no loop to collapse")]
    NoLoop,
    /// A collapse names neither square of the closing move.
    #[error("the closing move is not in that square")]
    NotClosingSquare,
    /// A classic move in a quantum game.
    #[error("a quantum move needs two squares")]
    NeedsTwoSquares,
    /// A spooky move in a classic game.
    #[error("a classic move takes one square")]
    NeedsOneSquare,
    /// A single mark of a wave game names a square that holds a mark on some board.
    #[error("the square is not free")]
    SquareNotFree,
    /// A split at level `q1` names a square that is not free.
    #[error("at level q1 both squares must be free")]
    NeedsFreeSquares,
    /// A mix at level `q2`.
    #[error("neither square is free, and a mix needs level q3")]
    NoMixes,
    /// A mix after another in the same turn.
    #[error("neither square is free, and a turn has only one mix")]
    SecondMix,
    /// A move or a mix while a measurement waits.
    #[error("a measurement must come first")]
    MeasurementPending,
    /// A measurement while none is due.
    #[error("no measurement is due")]
    NoMeasurement,
    /// A measurement names a board that is not in the superposition.
    #[error("that board is not in the superposition")]
    ImpossibleBoard,
    /// A collapse in a wave game, or a measurement that is not nine characters.
    #[error("a measurement is @ and nine characters, such as @X-O-XO--X")]
    NeedsBoard,
}
