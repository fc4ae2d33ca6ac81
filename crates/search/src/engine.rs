//! The long-lived part of the search, and the one place that picks a search for a position.

use std::sync::{Arc, Mutex, PoisonError};

use qttt_engine::{Position, Variant};

use crate::job::{Answers, Goal, Job};
use crate::sliced::Sliced;
use crate::table::TranspositionTable;
use crate::{Level, classic, quantum, wave};

/// The table for searches that are sure to end soon. A larger one would take longer to clear.
const SMALL_TABLE_BYTES: usize = 1 << 19;
const USUAL_TABLE_BYTES: usize = 1 << 24;

/// Whether every search of a position soon ends in a proof, so that it needs no budget. That holds
/// for a quantum position with nine open squares or fewer, and so for all of 3x3, and for a classic
/// one that is dead, has ten open squares or fewer, or is on a board of up to 16 squares. In the wave
/// game it holds for all of `q1`, the last six moves of `q2` and the last three of `q3`.
pub fn is_always_proven(position: &Position) -> bool {
    position.score().is_some()
        || match position.setup().variant() {
            Variant::Quantum => quantum::can_solve(position),
            Variant::Classic => classic::can_solve(position),
            Variant::Wave => wave::can_solve(position),
        }
}

/// The smallest loss of exact expected score that a review calls a mistake.
pub(crate) fn least_mistake(position: &Position) -> f32 {
    match position.setup().variant() {
        // Nearly every action of a wave game gives up a little.
        Variant::Wave => 0.125,
        Variant::Quantum | Variant::Classic => 0.0,
    }
}

/// The maker of searches that share a table, so that each starts from what the others found.
///
/// What a search answers within a budget may then depend on those before it. The same calls on a new
/// engine give the same answers. A clone shares the table.
#[derive(Clone, Debug, Default)]
pub struct Engine(Arc<Mutex<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    table: Option<Arc<TranspositionTable>>,
    /// Whether the caller chose the table's size.
    fixed: bool,
}

/// The memory for a table could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a table of that size")]
#[non_exhaustive]
pub struct OutOfMemory;

impl Engine {
    /// An engine with an empty table, which takes 16 MiB at most, and only once that is needed.
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine with an empty table of about this size.
    pub fn with_table_bytes(bytes: usize) -> Result<Self, OutOfMemory> {
        let table = Arc::new(TranspositionTable::new(bytes).map_err(|_| OutOfMemory)?);
        Ok(Self(Arc::new(Mutex::new(Memory { table: Some(table), fixed: true }))))
    }

    /// Sets up the search for a goal.
    pub(crate) fn search(&self, position: &Position, goal: Goal, seed: u64) -> Sliced<Answers> {
        let (engine, position) = (self.clone(), position.clone());
        Sliced::new(Answers::before_search(&position, goal), |budget, answers| async move {
            let drawn =
                goal.level().is_some_and(|it| it == Level::Random || position.waits_for_chance());
            if position.score().is_some() || drawn {
                return;
            }
            let casual = goal.level().is_some_and(|level| level < Level::Best);
            let brief = is_always_proven(&position) && !position.setup().has_chance();
            let Some(table) = engine.table(casual || brief) else { return };
            let job = Job { position, goal, seed, table, budget, answers };
            match job.position.setup().variant() {
                Variant::Quantum => quantum::search(job).await,
                Variant::Classic => classic::search(job).await,
                Variant::Wave => wave::search(job).await,
            }
        })
    }

    /// The table, made or enlarged if need be. Short of memory, the one in hand will do.
    fn table(&self, small: bool) -> Option<Arc<TranspositionTable>> {
        let mut memory = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = if small { SMALL_TABLE_BYTES } else { USUAL_TABLE_BYTES };
        if !memory.fixed
            && memory.table.as_ref().is_none_or(|table| table.bytes() < wanted)
            && let Ok(table) = TranspositionTable::new(wanted)
        {
            memory.table = Some(Arc::new(table));
        }
        memory.table.clone().inspect(|table| table.age())
    }
}
