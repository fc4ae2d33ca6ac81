//! `qttt play`: a game in the terminal.

mod request;
mod screen;
mod session;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use qttt_engine::{Game, Player};
use qttt_search::Level;

use crate::bots::Bots;
use crate::filter::Lines;
use crate::terminal::{self, Pipe};
use request::Request;
use session::{Opponent, Session};

#[derive(clap::Args)]
pub struct Args {
    /// The board or game to start from, such as "4x4:" [default: the empty quantum 3x3 board]
    record: Option<String>,
    /// How well the bot plays: random, easy, normal, hard or best
    #[arg(long, value_name = "L", default_value = "normal")]
    level: Level,
    /// The side that you take against the bot [default: whoever is to act]
    #[arg(long = "as", value_name = "SIDE", ignore_case = true)]
    side: Option<Side>,
    /// Play against a friend at the same keyboard, with no bot
    #[arg(long, conflicts_with_all = ["level", "side", "seed", "millis", "nodes"])]
    friend: bool,
    #[command(flatten)]
    bots: Bots,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    X,
    O,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let game: Game = args.record.as_deref().unwrap_or_default().parse()?;
    let person = match args.side {
        Some(Side::X) => Player::X,
        Some(Side::O) => Player::O,
        None => game.position().to_act(),
    };
    let bot = || Opponent::new(person.opponent(), args.level, args.bots);
    let mut session = Session::new(game, (!args.friend).then(bot), args.bots.seed()?);
    // However the game ends, its record lets it be taken up again.
    let record = Arc::new(Mutex::new(session.game().to_string()));
    #[cfg(unix)]
    crate::signals::before_dying({
        let record = Arc::clone(&record);
        move || print_record(&record)
    })?;
    let ending = converse(&mut session, &record);
    print_record(&record)?;
    ending.map(|()| ExitCode::SUCCESS)
}

fn print_record(record: &Mutex<String>) -> Result<Pipe> {
    let record = record.lock().unwrap_or_else(PoisonError::into_inner);
    terminal::print(format_args!("\nThe record:\n{record}"))
}

/// Takes turns until the game is over, or the person or the output's reader leaves.
fn converse(session: &mut Session, record: &Mutex<String>) -> Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    let mut reply = session.welcome();
    loop {
        *record.lock().unwrap_or_else(PoisonError::into_inner) = session.game().to_string();
        if terminal::print(&reply)? == Pipe::Closed || session.game().position().score().is_some() {
            break;
        }
        if let Some(news) = session.act_unasked()? {
            reply = news;
            continue;
        }
        let position = session.game().position();
        if io::stdin().is_terminal() {
            terminal::prompt(format_args!("{}> ", position.to_act()))?;
        }
        let Some(line) = lines.next() else { break };
        let line = line.context("can't read standard input")?;
        reply = match Request::read(&String::from_utf8_lossy(&line), position) {
            Ok(Request::Act(action)) => session.play(action)?,
            Ok(Request::Undo) => session.undo(),
            Ok(Request::Board) => screen::position(session.game()),
            Ok(Request::Help) => screen::help(position.setup()),
            Ok(Request::Quit) => break,
            Err(cause) => format!("{}. {}", terminal::printable(cause), screen::advice(position)),
        };
    }
    Ok(())
}
