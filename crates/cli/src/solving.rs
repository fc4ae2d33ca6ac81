//! What `solve` and `analyse` share: their limits, and the sign that a long proof is under way.

use std::num::NonZero;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use qttt_report::{Solving, Watcher};
use qttt_search::OutOfMemory;

use crate::bots::TimeLimit;

const BAR: &str = "{spinner} {elapsed_precise}, {wide_msg}";

/// The arguments of a subcommand that proves values.
#[derive(Clone, Copy, clap::Args)]
pub struct SolvingArgs {
    #[command(flatten)]
    time: TimeLimit,
    /// Threads for a quantum search of 3 seconds or more [default: one a core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// MiB for the table of a search of 3 seconds or more [default: 16 for each second allowed, up to 2048]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..=Solving::MAX_TABLE_MIB.into()))]
    table: Option<u32>,
}

impl SolvingArgs {
    /// Runs a proof within these limits.
    pub fn run<T>(
        self,
        prove: impl FnOnce(Solving, &mut dyn Watcher) -> Result<T, OutOfMemory>,
    ) -> Result<T> {
        let (jobs, table_mib) = (self.jobs.and_then(NonZero::new), self.table);
        let mut spinner = Spinner { start: Instant::now(), bar: None };
        prove(Solving { millis: self.time.millis, jobs, table_mib }, &mut spinner)
            .with_context(|| format!("--table {}", table_mib.unwrap_or_default()))
    }
}

/// It appears with the first news. indicatif draws on standard error, and only if that is a terminal.
struct Spinner {
    start: Instant,
    bar: Option<ProgressBar>,
}

impl Watcher for Spinner {
    fn hear(&mut self, news: &str) {
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(BAR).expect("the template is valid");
            ProgressBar::new_spinner().with_style(style).with_elapsed(self.start.elapsed())
        });
        bar.set_message(news.to_owned());
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
