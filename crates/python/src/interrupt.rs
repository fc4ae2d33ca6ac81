//! Runs a search while Python's other threads go on, and stops it on Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use qttt_report::Watcher;

/// Each look takes the interpreter's lock, for which a busy thread can make it wait 5 ms.
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

/// Lets Python handle its signals now and then, and keeps any exception that they raise.
pub struct Interrupts {
    next_look: Instant,
    raised: Option<PyErr>,
}

impl Interrupts {
    /// Fails if the search is to stop.
    pub fn check(&mut self) -> PyResult<()> {
        self.may_go_on();
        self.raised.take().map_or(Ok(()), Err)
    }
}

impl Watcher for Interrupts {
    fn may_go_on(&mut self) -> bool {
        if self.raised.is_none() && Instant::now() >= self.next_look {
            self.raised = Python::attach(|py| py.check_signals()).err();
            self.next_look = Instant::now() + LOOK_INTERVAL;
        }
        self.raised.is_none()
    }
}

/// Does some work without the interpreter's lock. If it was interrupted, its result is dropped.
pub fn without_lock<T: Send>(
    py: Python,
    work: impl FnOnce(&mut Interrupts) -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let mut interrupts = Interrupts { next_look: Instant::now() + LOOK_INTERVAL, raised: None };
        let result = work(&mut interrupts);
        interrupts.check().and(result)
    })
}
