//! What the subcommands with bots share: a seed, a budget, and asking for an action.

use anyhow::{Result, anyhow};
use qttt_engine::{Action, Position};
use qttt_search::{Engine, GameOver, Level};

use crate::budget::Budget;

/// The arguments that every subcommand with bots takes.
#[derive(Clone, Copy, clap::Args)]
pub struct Bots {
    /// Seeds the bots' choices [default: a random seed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    budget: Budget,
}

impl Bots {
    /// The seed that was given, or a new one on each call.
    pub fn seed(self) -> Result<u64> {
        // 32 bits are easy to retype, and survive JSON readers that have only doubles.
        let drawn = || getrandom::u32().map(u64::from);
        let seed = self.seed.map_or_else(drawn, Ok);
        seed.map_err(|error| anyhow!("can't draw a random seed ({error}); give one with --seed"))
    }

    /// The milliseconds that a bot may think for.
    pub fn millis(self) -> u64 {
        self.budget.millis()
    }

    /// The action that a bot takes after thinking within the budget.
    pub fn choose(
        self,
        engine: &Engine,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Action, GameOver> {
        let mut bot = engine.bot(position, level, seed)?;
        self.budget.spend(position, &mut bot);
        Ok(bot.action())
    }
}
