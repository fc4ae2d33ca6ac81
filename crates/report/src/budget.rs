//! How long a search may run. The searches keep no clock, so it is kept here.

use std::time::{Duration, Instant};

use qttt_engine::{Action, Position};
use qttt_search::{Engine, GameOver, Level, Progress, Search, is_always_proven};

/// The nodes between looks at the clock: under a millisecond of work.
pub(crate) const SLICE_NODES: u64 = 5_000;
/// The nodes between looks at the watcher, where there is no clock.
const LONG_SLICE_NODES: u64 = 1_000_000;

/// Whoever waits for a search. `()` never stops one.
pub trait Watcher {
    /// Is asked between slices. Once it says no, the search ends and its answer is not to be used.
    fn may_go_on(&mut self) -> bool {
        true
    }

    /// Is told now and then, in a few words, how far a long proof has come.
    fn hear(&mut self, _news: &str) {}
}

impl Watcher for () {}

/// What a bot may spend on one action. A search that is certain to end soon ignores it.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// A time, in milliseconds.
    Millis(u64),
    /// A fixed amount of work, with which a seed repeats exactly.
    Nodes(u64),
}

impl Budget {
    /// The action that a bot takes after thinking within the budget.
    pub fn choose(
        self,
        engine: &Engine,
        position: &Position,
        (level, seed): (Level, u64),
        watcher: &mut dyn Watcher,
    ) -> Result<Action, GameOver> {
        let mut bot = engine.bot(position, level, seed)?;
        match self {
            Self::Millis(millis) => {
                run_until(&mut bot, Instant::now(), time_limit(position, millis), watcher);
            }
            Self::Nodes(_) if is_always_proven(position) => finish(&mut bot, watcher),
            Self::Nodes(nodes) => run_for(&mut bot, nodes, watcher),
        }
        Ok(bot.action())
    }
}

/// A search that is certain to end soon has no limit.
pub(crate) fn time_limit(position: &Position, millis: u64) -> Option<Duration> {
    (!is_always_proven(position)).then(|| Duration::from_millis(millis))
}

/// Runs a search until it is done, or `limit` has passed since `start`.
pub(crate) fn run_until(
    search: &mut impl Search,
    start: Instant,
    limit: Option<Duration>,
    watcher: &mut dyn Watcher,
) -> Progress {
    loop {
        let progress = search.advance(SLICE_NODES);
        let is_late = limit.is_some_and(|limit| start.elapsed() >= limit);
        if progress == Progress::Done || is_late || !watcher.may_go_on() {
            return progress;
        }
    }
}

/// Runs a search that ends by itself.
pub(crate) fn finish(search: &mut impl Search, watcher: &mut dyn Watcher) {
    run_for(search, u64::MAX, watcher);
}

fn run_for(search: &mut impl Search, mut nodes: u64, watcher: &mut dyn Watcher) {
    loop {
        let slice = nodes.min(LONG_SLICE_NODES);
        nodes -= slice;
        if search.advance(slice) == Progress::Done || nodes == 0 || !watcher.may_go_on() {
            return;
        }
    }
}
