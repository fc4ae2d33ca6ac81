use super::{Amplitude, WaveBoard};
use crate::{Player, Square};

/// The state of a wave game: ordinary boards, each with an amplitude.
///
/// ```
/// use qttt_engine::{Game, Player, Square};
///
/// let game: Game = "wave: 5-6 4-5 5-6".parse()?;
/// let state = game.position().superposition().unwrap();
///
/// assert_eq!(state.chance_of(Square::from_number(6).unwrap(), Player::X), 0.625);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Superposition {
    /// In ascending order of the boards. No amplitude is zero.
    terms: Vec<(WaveBoard, Amplitude)>,
}

/// How a half swap makes up one board's amplitude.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contributions {
    /// The board.
    pub board: WaveBoard,
    /// What it kept of its own amplitude.
    pub kept: Amplitude,
    /// What it was given by the board with the two squares exchanged.
    pub given: Amplitude,
}

impl Contributions {
    /// The board's new amplitude.
    pub fn sum(self) -> Amplitude {
        self.kept + self.given
    }
}

impl Superposition {
    /// One board, with amplitude 1.
    pub(crate) fn of(board: WaveBoard) -> Self {
        Self { terms: vec![(board, Amplitude::ONE)] }
    }

    /// The boards in ascending order, each with its amplitude. There are from 1 to 1,680.
    pub fn terms(&self) -> &[(WaveBoard, Amplitude)] {
        &self.terms
    }

    /// The boards, in ascending order.
    pub fn boards(&self) -> impl Iterator<Item = WaveBoard> + Clone {
        self.terms.iter().map(|&(board, _)| board)
    }

    /// A board's amplitude, which is zero if the board is not there.
    pub fn amplitude(&self, board: WaveBoard) -> Amplitude {
        let found = self.terms.binary_search_by_key(&board, |&(board, _)| board);
        found.map_or(Amplitude::ZERO, |at| self.terms[at].1)
    }

    /// Whether a square is empty on every board.
    pub fn is_free(&self, square: Square) -> bool {
        self.boards().all(|board| board.mark(square).is_none())
    }

    /// The player whose mark is in a square on every board.
    pub fn certain(&self, square: Square) -> Option<Player> {
        let first = self.terms[0].0.mark(square)?;
        self.boards().all(|board| board.mark(square) == Some(first)).then_some(first)
    }

    /// The chance that a measurement now would find a player's mark in a square. It is exact.
    pub fn chance_of(&self, square: Square, player: Player) -> f64 {
        self.chance_that(|board| board.mark(square) == Some(player))
    }

    /// The chance that a measurement now would find a board of some kind. It is exact.
    pub fn chance_that(&self, holds: impl Fn(WaveBoard) -> bool) -> f64 {
        let terms = self.terms.iter().filter(|&&(board, _)| holds(board));
        terms.fold(0.0, |sum, (_, amplitude)| sum + amplitude.chance())
    }

    /// What a half swap of two squares would give to each board, in ascending order of the boards.
    /// The list includes the boards whose two contributions cancel.
    pub fn contributions(&self, a: Square, b: Square) -> Vec<Contributions> {
        let mut boards: Vec<_> =
            self.boards().flat_map(|board| [board, board.swapped(a, b)]).collect();
        boards.sort_unstable();
        boards.dedup();
        let contributions = |board: WaveBoard| Contributions {
            board,
            kept: self.amplitude(board).kept(),
            given: self.amplitude(board.swapped(a, b)).given(),
        };
        boards.into_iter().map(contributions).collect()
    }

    pub(super) fn half_swap(&mut self, a: Square, b: Square) {
        let sums = self.contributions(a, b).into_iter().map(|each| (each.board, each.sum()));
        self.terms = sums.filter(|&(_, amplitude)| amplitude != Amplitude::ZERO).collect();
    }

    /// Puts a mark in a free square of every board, which keeps them in order.
    pub(super) fn place(&mut self, square: Square, player: Player) {
        for (board, _) in &mut self.terms {
            *board = board.with(square, Some(player));
        }
    }

    /// Whether no square is free, or every board holds a line.
    pub(super) fn must_be_measured(&self) -> bool {
        !WaveBoard::squares().any(|square| self.is_free(square))
            || self.boards().all(|board| board.has_line(Player::X) || board.has_line(Player::O))
    }
}
