//! `qttt solve`: the value of each record's position.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::Game;

use crate::filter::Filter;
use crate::solving::SolvingArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) solving: SolvingArgs,
    #[command(flatten)]
    pub(super) filter: Filter,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.filter.run(|game: Game| args.solving.run(|solving, spinner| solving.solve(game, spinner)))
}
