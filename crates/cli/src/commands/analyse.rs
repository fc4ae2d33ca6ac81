//! `qttt analyse`: the value of every legal action.

use std::process::ExitCode;

use anyhow::Result;
use qttt_engine::Game;
use qttt_report::{Analysed, Answer};

use super::solve;
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    common: solve::Args,
    /// Write CSV, with a row for each action
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// List only one action of each set that are mirror images in the position
    #[arg(long)]
    distinct: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let solve::Args { solving, filter } = &args.common;
    let analyse = |game: Game| {
        solving.run(|solving, spinner| solving.analyse(game, args.distinct, !args.csv, spinner))
    };
    if !args.csv {
        return filter.run(analyse);
    }
    terminal::print(Analysed::CSV_HEADER)?;
    filter.run(|game| analyse(game).map(Csv))
}

/// An analysis whose text is CSV.
struct Csv(Analysed);

impl Answer for Csv {
    fn json(&self) -> serde_json::Value {
        self.0.json()
    }

    fn text(&self) -> String {
        self.0.csv()
    }
}
