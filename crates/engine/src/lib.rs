//! The rules of Allan Goff's quantum tic-tac-toe, of the wave game with real amplitudes, and of the
//! classic game on any board.
//!
//! A [`Position`] knows what is legal and what follows. A [`Game`] adds history, and is read from
//! and written as a record. A [`Tree`] adds variations. [`CounterGrid`] finds their lines and can
//! be used alone, as [`TicTacToe`] uses it.
//!
//! ```
//! use qttt_engine::{Game, Phase, Player};
//!
//! let mut game: Game = "1-2 4-5 2-3 5-6 3-6 1-4".parse()?;
//! assert_eq!(game.position().phase(), Phase::Collapsing);
//! assert_eq!(game.position().to_act(), Player::X);
//!
//! game.play("@4".parse()?)?;
//! assert_eq!(game.position().score().and_then(|score| score.winner()), Some(Player::X));
//! assert_eq!(game.to_string(), "quantum 3x3 k3: 1-2 4-5 2-3 5-6 3-6 1-4 @4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod action;
mod board;
mod classical;
mod game;
mod grid;
mod line;
mod mark;
mod perft;
mod position;
mod record;
mod rules;
mod score;
mod setup;
mod square;
mod tic_tac_toe;
mod tree;

pub use action::{Action, IllegalAction};
pub use board::CompletedLine;
pub use classical::{ClassicalGame, ClassicalGames};
pub use game::{Game, Turn};
pub use grid::CounterGrid;
pub use line::Line;
pub use mark::{Mark, Player};
pub use perft::perft;
pub use position::{Phase, Position};
pub use record::{
    MAX_RECORD_BYTES, MAX_RECORDS, RecordEntry, RecordError, RecordFault, is_blank_record, is_psq,
    link_checksum, link_in, read_records,
};
pub use rules::quantum::{Landing, LandingCause, Loop, SpookyMove};
pub use rules::wave::{
    Amplitude, Contributions, Experiment, ExperimentOutcome, Superposition, WaveBoard,
};
pub use score::Score;
pub use setup::{Setup, SetupError, Variant, WaveLevel};
pub use square::Square;
pub use tic_tac_toe::{MoveError, TicTacToe};
pub use tree::{Node, NodeId, ROOT, Tree, TreeTurn};
