//! `qttt match`: many games between two bots.

mod report;
mod tally;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use qttt_engine::Game;
use qttt_search::{Engine, GameOver, Level, Match};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::bots::Bots;
use crate::filter::Answer;
use crate::terminal;
use report::Report;
use tally::Tally;

const BAR: &str = "{wide_bar} {pos}/{len} games, {eta} left";

#[derive(clap::Args)]
pub struct Args {
    /// The level that is scored: random, easy, normal, hard or best
    first: Level,
    /// Its opponent's level
    second: Level,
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
    /// Give the result as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let start: Game = args.record.as_deref().unwrap_or_default().parse()?;
    ensure!(start.position().score().is_none(), GameOver);
    let seed = args.bots.seed()?;
    let tally = play_all(args, &Match::new(start.clone(), seed).with_opening(args.opening.into()))?;
    let report = Report { start, first: args.first, second: args.second, seed, tally };
    terminal::print(if args.json { report.json().to_string() } else { report.text() })?;
    Ok(ExitCode::SUCCESS)
}

fn play_all(args: &Args, series: &Match) -> Result<Tally> {
    let threads = ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, usize::from));
    let threads = threads.build().context("can't start the threads")?;
    // indicatif draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(args.games.into()).with_style(ProgressStyle::with_template(BAR)?);
    bar.tick();
    let games = (0..args.games).into_par_iter().map(|number| play_one(args, series, number));
    let games = games.inspect(|_| bar.inc(1));
    let tally = threads.install(|| games.try_reduce(Tally::default, |a, b| Ok(a + b)));
    bar.finish_and_clear();
    tally
}

/// Each level has an engine of its own, which starts each game with an empty table.
fn play_one(args: &Args, series: &Match, number: u32) -> Result<Tally> {
    let contestants = [args.first, args.second].map(|level| (level, Engine::new()));
    let game = series.play(number, |contestant, game, seed| {
        let (level, engine) = &contestants[contestant];
        args.bots.choose(engine, game.position(), *level, seed).ok()
    });
    let score = game.position().score().with_context(|| format!("a bot gave up in {game}"))?;
    Ok(Tally::of(score, Match::first_side(number)))
}
