//! Why an action is good or bad, as codes and data for the caller to put into words.
//!
//! The search says which action is better. A line of best play shows what follows from each, and the
//! reason is read from that line by the rules alone.

mod hint;
mod line;
mod plan;
mod reason;
mod verdict;

pub use hint::{Hint, Idea};
pub use line::BestLine;
pub use plan::{Plan, PlanKind};
pub use reason::{Mistake, Reason};
pub(crate) use reason::{Rated, explain};
pub use verdict::{Judge, Verdict};
