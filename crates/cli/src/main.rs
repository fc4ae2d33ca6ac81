//! The `qttt` command: quantum and classic tic-tac-toe as line filters, matches and games, and a
//! server for the page.

mod bots;
mod commands;
mod filter;
mod live;
mod program;
#[cfg(unix)]
mod signals;
mod solving;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{
    analyse, bot_match, bot_move, check_relays, perft, play, replay, review, serve, solve,
};

const EXAMPLES: &str = "\
A record is a setup and its actions: 1-2 is a spooky move, @4 lands the move that
closed a loop in square 4, and 25 is a classic move. After \"wave:\", 5-6 is a split
or a mix, and @X-O-XO--X a measurement.

Examples:
  qttt play --level hard
  echo \"1-2 4-5 2-3 5-6 3-6 1-4 @4\" | qttt replay
  qttt replay --json games.txt
  echo \"1-9 5-9\" | qttt analyse
  echo \"wave: 5-6 4-5 5-6\" | qttt replay
  qttt match hard normal 4x4: --games 200
  qttt match \"cmd:python3 bot.py\" easy --records games.txt
  qttt perft 4 \"classic 7x6 k4: 25 26\"
  qttt serve --lan";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal, against a bot or a friend
    Play(play::Args),
    /// Play each record through, and show its board and result
    Replay(replay::Args),
    /// Find the value of each record's position under perfect play
    Solve(solve::Args),
    /// Find the value of every legal action in each record's position
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// List the mistakes in each record, with the reason for each
    Review(review::Args),
    /// Choose one action for each record, as a bot would
    Move(bot_move::Args),
    /// Play two bots, built in or your own, against each other, and score the first
    Match(bot_match::Args),
    /// Count the action sequences of exactly DEPTH actions
    Perft(perft::Args),
    /// Serve the page and a relay for live games, with no need of the internet
    Serve(serve::Args),
    /// Check that each relay can carry a live game
    CheckRelays(check_relays::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Play(args) => play::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Analyse(args) => analyse::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Move(args) => bot_move::run(&args),
        Command::Match(args) => bot_match::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::CheckRelays(args) => check_relays::run(&args),
    };
    outcome.unwrap_or_else(|error| {
        terminal::complain(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}
