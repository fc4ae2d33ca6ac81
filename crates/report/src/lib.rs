//! What the `qttt` command and the Python package share: searches that run against a clock, the
//! diagnosis of a player over a match, and each answer as text and as JSON.

#![forbid(unsafe_code)]

mod analysed;
mod budget;
pub mod diagram;
pub mod json;
pub mod picture;
mod reasons;
mod reviewed;
mod scorecard;
mod solved;
mod solving;
pub mod status;
pub mod verdict;

pub use analysed::Analysed;
pub use budget::{Budget, Watcher};
pub use reviewed::Reviewed;
pub use scorecard::{GradedGame, Grader, Pairing, Scorecard, Tally};
pub use solved::Solved;
pub use solving::Solving;

/// What is said in reply to a question.
pub trait Answer {
    /// The answer for programs.
    fn json(&self) -> serde_json::Value;
    /// The answer for people.
    fn text(&self) -> String;
}
