//! The solver, bots, coach and puzzles of quantum, wave and classic tic-tac-toe.
//!
//! Nothing here reads a clock or gathers entropy. The caller hands in a seed, and runs a [`Search`]
//! in slices for as long as it cares to wait. Searches made by one [`Engine`] share its table.
//!
//! ```
//! use qttt_engine::Game;
//! use qttt_search::{Bot, Level, Progress, Search};
//!
//! let game: Game = "1-2 4-5 2-3 5-6 3-6 1-4".parse()?;
//! let mut bot = Bot::new(game.position(), Level::Normal, 7)?;
//! while bot.advance(10_000) == Progress::Working {}
//! assert_eq!(bot.action().to_string(), "@4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod analysis;
mod bot;
mod classic;
mod coach;
mod engine;
mod job;
mod level;
mod matches;
mod puzzles;
mod quantum;
mod review;
mod search;
mod shortlist;
mod sliced;
mod subsearch;
mod symmetry;
mod table;
mod value;
mod wave;

pub use analysis::{Analysis, Solver};
pub use bot::{Bot, GameOver, random_action};
pub use coach::{BestLine, Hint, Idea, Judge, Mistake, Plan, PlanKind, Reason, Verdict};
pub use engine::{Engine, OutOfMemory, is_always_proven};
pub use level::{Level, UnknownLevel};
pub use matches::Match;
pub use puzzles::{Puzzle, Theme};
#[doc(hidden)]
pub use quantum::tuning;
pub use review::{Accuracy, Moment, Review};
pub use search::{Progress, Search};
pub use shortlist::Shortlist;
pub use symmetry::symmetry_classes;
pub use value::Value;
