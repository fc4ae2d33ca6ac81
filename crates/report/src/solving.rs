//! Runs a proof: briefly on one thread, and then on every core with a large table.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use qttt_engine::{Action, Position, Variant};
use qttt_search::{Engine, OutOfMemory, Progress, Search, Value};
use thousands::Separable;

use crate::budget::{SLICE_NODES, Watcher, run_until, time_limit};

/// Most positions take less than this, and so never wait for a large table to be cleared.
const FIRST_TRY: Duration = Duration::from_secs(1);
/// About what the threads can fill in a second.
const TABLE_MIB_A_SECOND: u64 = 16;
const LARGEST_USUAL_TABLE_MIB: u64 = 2048;
const NEWS_INTERVAL: Duration = Duration::from_millis(200);

/// What a proof may use.
#[derive(Clone, Copy, Debug)]
pub struct Solving {
    /// Its time. A search that is certain to end soon ignores it.
    pub millis: u64,
    /// The threads of a quantum search of 3 seconds or more. By default there is one a core.
    pub jobs: Option<NonZero<u8>>,
    /// The table of a search of 3 seconds or more. By default it grows with the time.
    pub table_mib: Option<u32>,
}

/// A search that can say how far it has come.
pub(crate) trait Proving: Search + Send + Sized {
    fn start(engine: &Engine, position: &Position) -> Self;
    /// What is proven so far, in a few words.
    fn news(&self) -> String;
    /// The nodes that it has searched.
    fn nodes(&self) -> u64;
}

/// A search that has ended or run out of time.
pub(crate) struct Searched<S> {
    pub(crate) search: S,
    /// Its table holds the proof.
    pub(crate) engine: Engine,
    /// Those of every thread, and of a first try.
    pub(crate) nodes: u64,
}

impl Solving {
    /// The largest table that may be asked for. The rest of a larger one would go unused.
    pub const MAX_TABLE_MIB: u32 = 131_072;

    /// Searches from an empty table, until the search is done or the time is up.
    pub(crate) fn run<S: Proving>(
        self,
        position: &Position,
        watcher: &mut dyn Watcher,
    ) -> Result<Searched<S>, OutOfMemory> {
        let (start, limit) = (Instant::now(), time_limit(position, self.millis));
        let usual = self.table_mib.is_none_or(|mib| u64::from(mib) > TABLE_MIB_A_SECOND);
        let engine = if usual { Engine::new() } else { self.large_engine(Duration::ZERO)? };
        let mut search = S::start(&engine, position);
        // Starting again is worth it only with a good deal of time left.
        let long = limit.filter(|&limit| limit >= 3 * FIRST_TRY);
        let first_limit = if long.is_some() { Some(FIRST_TRY) } else { limit };
        match (run_until(&mut search, start, first_limit, watcher), long) {
            (Progress::Working, Some(limit)) if watcher.may_go_on() => {
                let nodes = search.nodes();
                drop((search, engine));
                self.run_long(position, (start, limit), nodes, watcher)
            }
            _ => Ok(Searched { nodes: search.nodes(), search, engine }),
        }
    }

    /// Best play from a position that an engine has just searched. It may take as long again, and no
    /// less than [`FIRST_TRY`] for a proven value.
    pub(crate) fn best_line(
        self,
        engine: &Engine,
        position: &Position,
        value: Value,
        watcher: &mut dyn Watcher,
    ) -> Vec<Action> {
        let least = if value.exact().is_some() { FIRST_TRY } else { Duration::ZERO };
        let limit = time_limit(position, self.millis).map(|limit| limit.max(least));
        let mut line = engine.best_line(position, value);
        run_until(&mut line, Instant::now(), limit, watcher);
        line.actions()
    }

    fn large_engine(self, limit: Duration) -> Result<Engine, OutOfMemory> {
        let usual = limit.as_secs().saturating_mul(TABLE_MIB_A_SECOND).min(LARGEST_USUAL_TABLE_MIB);
        let engine =
            |mib: u64| Engine::with_table_bytes(usize::try_from(mib << 20).unwrap_or(usize::MAX));
        match self.table_mib {
            Some(mib) => engine(mib.into()),
            None => {
                Ok((0..8).find_map(|halvings| engine(usual >> halvings).ok()).unwrap_or_default())
            }
        }
    }

    /// Each thread searches the whole position, and the table keeps them out of each other's way.
    fn run_long<S: Proving>(
        self,
        position: &Position,
        (start, limit): (Instant, Duration),
        nodes_so_far: u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Searched<S>, OutOfMemory> {
        let engine = self.large_engine(limit)?;
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = match position.setup().variant() {
            Variant::Quantum if !position.setup().has_chance() => {
                self.jobs.map_or_else(cores, |jobs| jobs.get().into())
            }
            _ => 1,
        };
        let (done, nodes) = (AtomicBool::new(false), AtomicU64::new(nodes_so_far));
        let slice = |search: &mut S| {
            let (before, progress) = (search.nodes(), search.advance(SLICE_NODES));
            nodes.fetch_add(search.nodes() - before, Relaxed);
            progress == Progress::Working && start.elapsed() < limit
        };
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
            while slice(&mut search) && watcher.may_go_on() {
                if start.elapsed() >= next_news {
                    next_news = start.elapsed() + NEWS_INTERVAL;
                    let nodes = nodes.load(Relaxed).separate_with_commas();
                    watcher.hear(&format!("{nodes} nodes: {}", search.news()));
                }
            }
            done.store(true, Relaxed);
        });
        Ok(Searched { search, engine, nodes: nodes.into_inner() })
    }
}
