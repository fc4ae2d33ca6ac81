//! This build's `best` against that of another `qttt` program, such as the latest release.
//!
//! `cargo bench -p qttt-search --bench rival -- PROGRAM SETUP GAMES MILLIS [SEED]`

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use qttt_engine::{Action, Game};
use qttt_search::{Engine, Level, Match, Progress, Search};
use rayon::prelude::*;

const OPENING_ACTIONS: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let [program, setup, games, millis, rest @ ..] = &args[..] else {
        println!("rival: give PROGRAM SETUP GAMES MILLIS [SEED]");
        return Ok(());
    };
    let (games, millis): (u32, u64) = (games.parse()?, millis.parse()?);
    let seed = rest.first().map_or(Ok(1), |seed| seed.parse())?;
    let series = Match::new(setup.parse()?, seed).with_opening(OPENING_ACTIONS);
    let play = |number| {
        let engine = Engine::new();
        let game = series.play(number, |contestant, game, seed| match contestant {
            0 => think(&engine, game, seed, millis),
            _ => ask(program, game, seed, millis),
        });
        eprintln!("{game} # this build is {}", Match::first_side(number));
        let winner = game.position().score().expect("both play legal actions").winner();
        winner.map(|winner| winner == Match::first_side(number))
    };
    let results: Vec<_> = (0..games).into_par_iter().map(play).collect();
    let [won, drawn, lost] = [Some(true), None, Some(false)]
        .map(|result| results.iter().filter(|&&each| each == result).count());
    let share = 50.0 * (2 * won + drawn) as f64 / f64::from(games);
    println!("{setup} won {won}, drew {drawn}, lost {lost}: {share:.1}%");
    Ok(())
}

fn think(engine: &Engine, game: &Game, seed: u64, millis: u64) -> Option<Action> {
    let deadline = Instant::now() + Duration::from_millis(millis);
    let mut bot = engine.bot(game.position(), Level::Best, seed).ok()?;
    while bot.advance(5_000) == Progress::Working && Instant::now() < deadline {}
    Some(bot.action())
}

fn ask(program: &str, game: &Game, seed: u64, millis: u64) -> Option<Action> {
    let mut rival = Command::new(program)
        .args(["move", "--json", "--level", "best"])
        .args(["--seed", &seed.to_string(), "--millis", &millis.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the rival starts");
    writeln!(rival.stdin.take().expect("a pipe"), "{game}").expect("the rival reads");
    let output = rival.wait_with_output().ok()?;
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    answer["move"].as_str()?.parse().ok()
}
