//! What every filter shares: records come in one a line, and one answer goes out for each.

mod lines;
mod record;
mod source;

use std::fmt::Display;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{Context, Result};
use qttt_engine::RecordError;
use qttt_report::Answer;
use serde_json::json;

use crate::terminal::{self, Pipe};
pub use lines::Lines;
use record::Records;
use source::Source;

/// The arguments that every filter takes. A subcommand flattens them into its own.
#[derive(clap::Args)]
pub struct Filter {
    /// Files with one record a line, or .psq files; none, or -, is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Answer each record with one line of JSON
    #[arg(long)]
    json: bool,
}

impl Filter {
    /// Answers every record. A record that can't be read, or that `answer` refuses, is reported
    /// and makes the exit status 1, as does a file that can't be read; the rest are still answered.
    pub fn run<R, A>(&self, mut answer: impl FnMut(R) -> Result<A>) -> Result<ExitCode>
    where
        R: FromStr<Err = RecordError>,
        A: Answer,
    {
        let mut status = ExitCode::SUCCESS;
        for source in self.files.iter().map(|path| Source::new(path)) {
            for record in Records::new(source.lines()) {
                let record = match record {
                    Ok(record) => record,
                    Err(error) => {
                        status = ExitCode::FAILURE;
                        terminal::complain(source.explain(&error));
                        break;
                    }
                };
                let place = || format!("line {}", record.line);
                let pipe = match record.read().and_then(|game| answer(game).with_context(place)) {
                    Ok(answer) if self.json => terminal::print(answer.json())?,
                    Ok(answer) => terminal::print(answer.text())?,
                    Err(error) => {
                        status = ExitCode::FAILURE;
                        self.refuse(source.locate(format_args!("{error:#}")))?
                    }
                };
                if pipe == Pipe::Closed {
                    return Ok(status);
                }
            }
        }
        Ok(status)
    }

    fn refuse(&self, message: impl Display) -> Result<Pipe> {
        if self.json {
            return terminal::print(terminal::printable(json!({"error": message.to_string()})));
        }
        terminal::complain(message);
        Ok(Pipe::Open)
    }
}
