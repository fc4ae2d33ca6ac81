//! `qttt review`: the mistakes in each record, and why they are mistakes.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::Game;
use qttt_report::Reviewed;

use crate::filter::Filter;

#[derive(clap::Args)]
pub struct Args {
    /// About how long to spend on a game; quantum 3x3 and classic 4x4 are always searched to the end
    #[arg(long, value_name = "T", default_value_t = 10_000)]
    millis: u64,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| Ok(Reviewed::new(game, args.millis, &mut ())))
}
