//! The searches of one game. Each is given a copy, so that another thread may change the original.

use std::num::NonZero;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use qttt_report::{Answer, Budget, Reviewed, Solving};
use qttt_search::{Engine, Level, OutOfMemory};

use crate::game::Game;
use crate::interrupt::without_lock;
use crate::value_error;

/// An answer's JSON, and its text.
pub type Reply = (String, String);

/// The milliseconds, the threads and the table's MiB.
type Limits = (u64, Option<NonZero<u8>>, Option<u32>);

fn reply(answer: impl Answer) -> Reply {
    (answer.json().to_string(), answer.text())
}

fn memory_error(error: OutOfMemory) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

/// The nodes if they are given, or else the time.
pub fn budget(millis: u64, nodes: Option<u64>) -> Budget {
    nodes.map_or(Budget::Millis(millis), Budget::Nodes)
}

#[pyfunction]
pub fn solve(game: &Bound<Game>, limits: Limits) -> PyResult<Reply> {
    let ((millis, jobs, table_mib), copy) = (limits, game.borrow().0.clone());
    without_lock(game.py(), |interrupts| {
        Solving { millis, jobs, table_mib }.solve(copy, interrupts).map(reply).map_err(memory_error)
    })
}

#[pyfunction]
pub fn analyse(game: &Bound<Game>, limits: Limits, distinct: bool) -> PyResult<Reply> {
    let ((millis, jobs, table_mib), copy) = (limits, game.borrow().0.clone());
    without_lock(game.py(), |interrupts| {
        let analysed =
            Solving { millis, jobs, table_mib }.analyse(copy, distinct, true, interrupts);
        analysed.map(reply).map_err(memory_error)
    })
}

#[pyfunction]
pub fn review(game: &Bound<Game>, millis: u64) -> PyResult<Reply> {
    let copy = game.borrow().0.clone();
    without_lock(game.py(), |interrupts| Ok(reply(Reviewed::new(copy, millis, interrupts))))
}

#[pyfunction]
pub fn choose(
    game: &Bound<Game>,
    level: &str,
    seed: u64,
    millis: u64,
    nodes: Option<u64>,
) -> PyResult<String> {
    let level: Level = level.parse().map_err(value_error)?;
    let position = game.borrow().position().clone();
    without_lock(game.py(), |interrupts| {
        let action =
            budget(millis, nodes).choose(&Engine::new(), &position, (level, seed), interrupts);
        action.map(|action| action.to_string()).map_err(value_error)
    })
}
