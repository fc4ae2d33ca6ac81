//! How long a search may run. The searches keep no clock, so it is kept here.

use std::time::{Duration, Instant};

use qttt_engine::Position;
use qttt_search::{Progress, Search, is_always_proven};

/// The nodes between looks at the clock: under a millisecond of work.
pub const SLICE_NODES: u64 = 5_000;

/// The arguments of a subcommand that searches against the clock.
#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// Milliseconds for each search; quantum 3x3 and classic 4x4 are always searched to the end
    #[arg(long, value_name = "T", default_value_t = 1000)]
    millis: u64,
}

impl TimeLimit {
    /// A search that is certain to end soon has no limit.
    pub fn for_position(self, position: &Position) -> Option<Duration> {
        (!is_always_proven(position)).then(|| Duration::from_millis(self.millis))
    }

    /// Runs a search of `position` until it is done or the time is up.
    pub fn spend(self, position: &Position, search: &mut impl Search) {
        run_until(search, Instant::now(), self.for_position(position));
    }
}

/// Runs a search until it is done, or `limit` has passed since `start`.
pub fn run_until(search: &mut impl Search, start: Instant, limit: Option<Duration>) -> Progress {
    loop {
        let progress = search.advance(SLICE_NODES);
        if progress == Progress::Done || limit.is_some_and(|limit| start.elapsed() >= limit) {
            return progress;
        }
    }
}

/// The arguments of a subcommand that searches against the clock or for a number of nodes.
#[derive(Clone, Copy, clap::Args)]
pub struct Budget {
    #[command(flatten)]
    time: TimeLimit,
    /// Nodes for each search, in place of a time limit, so that a seed repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "millis")]
    nodes: Option<u64>,
}

impl Budget {
    /// The time for each search, which is the default one if nodes were given.
    pub fn millis(self) -> u64 {
        self.time.millis
    }

    /// As [`TimeLimit::spend`], but by nodes if they were given.
    pub fn spend(self, position: &Position, search: &mut impl Search) {
        match self.nodes {
            Some(nodes) if !is_always_proven(position) => {
                search.advance(nodes);
            }
            _ => self.time.spend(position, search),
        }
    }
}
