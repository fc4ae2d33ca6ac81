//! `qttt match`: many games between two bots.

mod contestant;
mod ledger;
mod outcome;
mod records;
mod referee;
mod report;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use qttt_engine::Game;
use qttt_report::Answer;
use qttt_search::GameOver;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::bots::Bots;
use crate::program::Patience;
use crate::terminal;
use contestant::Contestant;
use ledger::Ledger;
use records::Records;
use referee::Referee;
use report::Report;

const BAR: &str = "{wide_bar} {pos}/{len} games, {eta} left";

#[derive(clap::Args)]
pub struct Args {
    /// The player that is scored: random, easy, normal, hard, best, or cmd:COMMAND for a program,
    /// which answers each line of `qttt replay --json --legal` with a line that holds one action
    first: Contestant,
    /// Its opponent, likewise
    second: Contestant,
    /// The board or game to start from, such as "4x4:" [default: the empty quantum 3x3 board]
    record: Option<String>,
    /// How many games to play; the bots swap sides after each
    #[arg(long, value_name = "G", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many actions `easy` plays to open each game and its return game
    #[arg(long, value_name = "A", default_value_t = 0)]
    opening: u16,
    /// How many games to play at once [default: one a core, or 1 if a program stays alive between games]
    #[arg(long, value_name = "J", value_parser = value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    #[command(flatten)]
    bots: Bots,
    #[command(flatten)]
    patience: Patience,
    /// Save the games in this file, one record a line
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// Let --records replace a file that exists
    #[arg(long, requires = "records")]
    overwrite: bool,
    /// Give the result as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    fn contestants(&self) -> [&Contestant; 2] {
        [&self.first, &self.second]
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let start: Game = args.record.as_deref().unwrap_or_default().parse()?;
    ensure!(start.position().score().is_none(), GameOver);
    let seed = args.bots.seed()?;
    let records =
        args.records.as_deref().map(|path| Records::open(path, args.overwrite)).transpose()?;
    let referee = Referee::new(args, &start, seed);
    let Ledger { scorecard, forfeited, .. } = play_all(args, &referee, Ledger::new(records))?;
    let report = Report { start, contestants: args.contestants(), seed, scorecard, forfeited };
    terminal::print(if args.json { report.json().to_string() } else { report.text() })?;
    Ok(ExitCode::SUCCESS)
}

fn play_all<'a>(args: &Args, referee: &Referee<'a>, ledger: Ledger<'a>) -> Result<Ledger<'a>> {
    let threads = ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, usize::from));
    let threads = threads.build().context("can't start the threads")?;
    // indicatif draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(args.games.into()).with_style(ProgressStyle::with_template(BAR)?);
    bar.tick();
    let ledger = Mutex::new(ledger);
    let play_and_enter = |number| {
        let outcome = referee.play(number)?;
        if let Some(message) = outcome.forfeit_message() {
            bar.suspend(|| terminal::complain(message));
        }
        bar.inc(1);
        ledger.lock().unwrap_or_else(PoisonError::into_inner).enter(outcome)
    };
    let play_games = || {
        let mut numbers = 0..args.games;
        // A program that stays alive may learn from each game, so one copy of it plays them all.
        while args.jobs.is_none()
            && referee.may_keep_a_program()
            && let Some(number) = numbers.next()
        {
            play_and_enter(number)?;
        }
        // The bridge starts the games in order, so few wait in the ledger for an earlier one.
        threads.install(|| numbers.par_bridge().try_for_each(play_and_enter))
    };
    let played = play_games();
    bar.finish_and_clear();
    played.map(|()| ledger.into_inner().unwrap_or_else(PoisonError::into_inner))
}
