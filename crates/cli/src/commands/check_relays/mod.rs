//! `qttt check-relays`: tries on each relay what a live game needs of it.

mod client;
mod events;
mod list;
mod trial;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::Instant;

use crate::terminal;

/// A relay chooses its own words, and may send any number of them.
const MAX_REPORT_CHARACTERS: usize = 400;

#[derive(clap::Args)]
pub struct Args {
    /// A relay's ws:// or wss:// address, or a relays.js file that lists some
    #[arg(required = true, value_name = "RELAY|FILE")]
    relays: Vec<String>,
    /// The time for each relay's whole check, in milliseconds
    #[arg(long, value_name = "T", default_value_t = 45_000, value_parser = clap::value_parser!(u32).range(1..))]
    millis: u32,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let relays = list::addresses(&args.relays)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.context("can't start the check")?;
    let working = runtime.block_on(check_all(&relays, Duration::from_millis(args.millis.into())));
    // Dropping it would wait for any look-up of a host name that has hung.
    runtime.shutdown_background();

    let working = working?;
    terminal::print(format_args!("Working: {working} of {}", relays.len()))?;
    Ok(if working == relays.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Checks the relays side by side, reports them in order, and counts those that work.
async fn check_all(relays: &[String], limit: Duration) -> Result<usize> {
    let deadline = Instant::now() + limit;
    let trials = relays.iter().map(|relay| tokio::spawn(trial::run(relay.clone(), deadline)));
    let mut working = 0;
    for (relay, trial) in relays.iter().zip(Vec::from_iter(trials)) {
        let report = match trial.await? {
            Ok(delay) => {
                working += 1;
                format!("works, and a move takes {:.1} ms", delay.as_secs_f64() * 1000.0)
            }
            Err(failure) => format!("failed at {failure:#}"),
        };
        terminal::print(harmless(&format!("{relay}: {report}")))?;
    }
    Ok(working)
}

/// One short line, with every character that could steer a terminal written as an escape.
fn harmless(text: &str) -> String {
    let mut characters = text.chars();
    let mut line = String::new();
    for character in characters.by_ref().take(MAX_REPORT_CHARACTERS) {
        match character {
            '"' | '\'' | '\\' => line.push(character),
            _ => line.extend(character.escape_debug()),
        }
    }
    if characters.next().is_some() { line + "…" } else { line }
}
