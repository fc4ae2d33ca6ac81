//! Runs `solve` and `analyse`: briefly on one thread, and then on every core with a large table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use qttt_engine::{Action, Position, Variant};
use qttt_search::{Engine, Progress, Search, Value};

use crate::budget::{SLICE_NODES, TimeLimit, run_until};

/// Most positions take less than this, and so never wait for a large table to be cleared.
const FIRST_TRY: Duration = Duration::from_secs(1);
/// About what the threads can fill in a second.
const TABLE_MIB_A_SECOND: u64 = 16;
const LARGEST_USUAL_TABLE_MIB: u64 = 2048;
const NEWS_INTERVAL: Duration = Duration::from_millis(200);
const BAR: &str = "{spinner} {elapsed_precise}, {wide_msg}";

/// The arguments of a subcommand that proves values.
#[derive(Clone, Copy, clap::Args)]
pub struct Solving {
    #[command(flatten)]
    time: TimeLimit,
    /// Threads for a quantum search of 3 seconds or more [default: one a core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// MiB for the table of a search of 3 seconds or more [default: 16 for each second allowed, up to 2048]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..=131_072))]
    table: Option<u32>,
}

/// A search that can say how far it has come.
pub trait Proving: Search + Send + Sized {
    fn start(engine: &Engine, position: &Position) -> Self;
    /// What is proven so far, in a few words.
    fn news(&self) -> String;
    /// The nodes that it has searched.
    fn nodes(&self) -> u64;
}

/// A search that has ended or run out of time.
pub struct Searched<S> {
    pub search: S,
    /// Its table holds the proof.
    pub engine: Engine,
    /// Those of every thread, and of a first try.
    pub nodes: u64,
}

impl Solving {
    /// Searches from an empty table, until the search is done or the time is up.
    pub fn run<S: Proving>(self, position: &Position) -> Result<Searched<S>> {
        let (start, limit) = (Instant::now(), self.time.for_position(position));
        let usual = self.table.is_none_or(|mib| u64::from(mib) > TABLE_MIB_A_SECOND);
        let engine = if usual { Engine::new() } else { self.large_engine(Duration::ZERO)? };
        let mut search = S::start(&engine, position);
        // Starting again is worth it only with a good deal of time left.
        let long = limit.filter(|&limit| limit >= 3 * FIRST_TRY);
        let first_limit = if long.is_some() { Some(FIRST_TRY) } else { limit };
        match (run_until(&mut search, start, first_limit), long) {
            (Progress::Working, Some(limit)) => {
                let nodes = search.nodes();
                drop((search, engine));
                self.run_long(position, limit, start, nodes)
            }
            _ => Ok(Searched { nodes: search.nodes(), search, engine }),
        }
    }

    /// Best play from a position that an engine has just searched. It may take as long again, and no
    /// less than [`FIRST_TRY`] for a proven value.
    pub fn best_line(self, engine: &Engine, position: &Position, value: Value) -> Vec<Action> {
        let least = if value.exact().is_some() { FIRST_TRY } else { Duration::ZERO };
        let limit = self.time.for_position(position).map(|limit| limit.max(least));
        let mut line = engine.best_line(position, value);
        run_until(&mut line, Instant::now(), limit);
        line.actions()
    }

    fn large_engine(self, limit: Duration) -> Result<Engine> {
        let usual = limit.as_secs().saturating_mul(TABLE_MIB_A_SECOND).min(LARGEST_USUAL_TABLE_MIB);
        let engine =
            |mib: u64| Engine::with_table_bytes(usize::try_from(mib << 20).unwrap_or(usize::MAX));
        match self.table {
            Some(mib) => engine(mib.into()).with_context(|| format!("--table {mib}")),
            None => {
                Ok((0..8).find_map(|halvings| engine(usual >> halvings).ok()).unwrap_or_default())
            }
        }
    }

    /// Each thread searches the whole position, and the table keeps them out of each other's way.
    fn run_long<S: Proving>(
        self,
        position: &Position,
        limit: Duration,
        start: Instant,
        nodes_so_far: u64,
    ) -> Result<Searched<S>> {
        let engine = self.large_engine(limit)?;
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = match position.setup().variant() {
            Variant::Quantum if !position.setup().has_chance() => {
                self.jobs.map_or_else(cores, usize::from)
            }
            _ => 1,
        };
        let (done, nodes) = (AtomicBool::new(false), AtomicU64::new(nodes_so_far));
        let slice = |search: &mut S| {
            let (before, progress) = (search.nodes(), search.advance(SLICE_NODES));
            nodes.fetch_add(search.nodes() - before, Relaxed);
            progress == Progress::Working && start.elapsed() < limit
        };
        // indicatif draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new_spinner().with_style(ProgressStyle::with_template(BAR)?);
        let bar = bar.with_elapsed(start.elapsed());
        let mut search = S::start(&engine, position);
        thread::scope(|scope| {
            for _ in 1..threads {
                let mut helper = S::start(&engine, position);
                let (slice, done) = (&slice, &done);
                // With fewer threads than were asked for, the answer only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    while slice(&mut helper) && !done.load(Relaxed) {}
                });
            }
            let mut next_news = Duration::ZERO;
            while slice(&mut search) {
                if start.elapsed() >= next_news {
                    next_news = start.elapsed() + NEWS_INTERVAL;
                    let nodes = HumanCount(nodes.load(Relaxed));
                    bar.set_message(format!("{nodes} nodes: {}", search.news()));
                }
            }
            done.store(true, Relaxed);
        });
        bar.finish_and_clear();
        Ok(Searched { search, engine, nodes: nodes.into_inner() })
    }
}
