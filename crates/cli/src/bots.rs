//! What the subcommands with bots share: a seed, a budget, and asking for an action.

use anyhow::{Result, anyhow};
use qttt_engine::{Action, Position};
use qttt_report::Budget;
use qttt_search::{Engine, GameOver, Level};

/// The arguments of a subcommand that searches against the clock.
#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// Milliseconds for each search; quantum 3x3 and classic 4x4 are always searched to the end
    #[arg(long, value_name = "T", default_value_t = 1000)]
    pub millis: u64,
}

/// The arguments that every subcommand with bots takes.
#[derive(Clone, Copy, clap::Args)]
pub struct Bots {
    /// Seeds the bots' choices [default: a random seed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    time: TimeLimit,
    /// Nodes for each search, in place of a time limit, so that a seed repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "millis")]
    nodes: Option<u64>,
}

impl Bots {
    /// The seed that was given, or a new one on each call.
    pub fn seed(self) -> Result<u64> {
        // 32 bits are easy to retype, and survive JSON readers that have only doubles.
        let drawn = || getrandom::u32().map(u64::from);
        let seed = self.seed.map_or_else(drawn, Ok);
        seed.map_err(|error| anyhow!("can't draw a random seed ({error}); give one with --seed"))
    }

    /// The milliseconds that a bot may think for, which are the default if nodes were given.
    pub fn millis(self) -> u64 {
        self.time.millis
    }

    /// The action that a bot takes after thinking within the budget.
    pub fn choose(
        self,
        engine: &Engine,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Action, GameOver> {
        let budget = self.nodes.map_or(Budget::Millis(self.time.millis), Budget::Nodes);
        budget.choose(engine, position, (level, seed), &mut ())
    }
}
