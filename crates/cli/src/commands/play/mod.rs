//! `qttt play`: a game in the terminal.

mod request;
mod screen;
mod session;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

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
    let ending = converse(&mut session);
    // However the game ends, its record lets it be taken up again.
    terminal::print(format_args!("\nThe record:\n{}", session.game()))?;
    ending.map(|()| ExitCode::SUCCESS)
}

/// Takes turns until the game is over, or the person or the output's reader leaves.
fn converse(session: &mut Session) -> Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    let mut reply = session.welcome();
    while terminal::print(&reply)? == Pipe::Open && session.game().position().score().is_none() {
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
            Err(cause) => format!("{cause}. {}", screen::advice(position)),
        };
    }
    Ok(())
}
