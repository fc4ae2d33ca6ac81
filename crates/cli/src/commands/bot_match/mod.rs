//! `qttt match`: many games between two bots.

mod contestant;
mod ledger;
mod outcome;
mod records;
mod report;
mod tally;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use qttt_engine::Game;
use qttt_search::{GameOver, Match};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::bots::Bots;
use crate::filter::Answer;
use crate::program::{Fault, Patience};
use crate::terminal;
use contestant::{Contestant, Seat};
use ledger::Ledger;
use outcome::Outcome;
use records::Records;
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
    /// How many games to play at once [default: one a core]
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
    let series = Match::new(start.clone(), seed).with_opening(args.opening.into());
    let Ledger { tally, forfeited, .. } = play_all(args, &series, Ledger::new(records))?;
    let report = Report { start, contestants: args.contestants(), seed, tally, forfeited };
    terminal::print(if args.json { report.json().to_string() } else { report.text() })?;
    Ok(ExitCode::SUCCESS)
}

fn play_all<'a>(args: &'a Args, series: &Match, ledger: Ledger<'a>) -> Result<Ledger<'a>> {
    let threads = ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, usize::from));
    let threads = threads.build().context("can't start the threads")?;
    // indicatif draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(args.games.into()).with_style(ProgressStyle::with_template(BAR)?);
    bar.tick();
    let ledger = Mutex::new(ledger);
    let play_and_enter = |number| {
        let outcome = play_one(args, series, number)?;
        if let Some(message) = outcome.forfeit_message() {
            bar.suspend(|| terminal::complain(message));
        }
        bar.inc(1);
        ledger.lock().unwrap_or_else(PoisonError::into_inner).enter(outcome)
    };
    // The bridge starts the games in order, so few wait in the ledger for an earlier one.
    let played = threads.install(|| (0..args.games).par_bridge().try_for_each(play_and_enter));
    bar.finish_and_clear();
    played.map(|()| ledger.into_inner().unwrap_or_else(PoisonError::into_inner))
}

fn play_one<'a>(args: &'a Args, series: &Match, number: u32) -> Result<Outcome<'a>> {
    let contestants = args.contestants();
    let mut seats = contestants.map(|contestant| Seat::new(contestant, args.bots, args.patience));
    let mut forfeit = None;
    let game = series.play(number, |contestant, game, seed| {
        seats[contestant].act(game, seed).unwrap_or_else(|fault| {
            forfeit = Some((contestant, fault));
            None
        })
    });
    if let Some((contestant, Fault::NoStart(error))) = &forfeit {
        bail!("{} could not be started: {error}", contestants[*contestant]);
    }
    let forfeit = forfeit.map(|(_, fault)| fault);
    ensure!(forfeit.is_some() || game.position().score().is_some(), "a bot gave up in {game}");
    Ok(Outcome { number, contestants, game, forfeit })
}
