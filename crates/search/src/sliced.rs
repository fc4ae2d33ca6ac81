//! Searches written as plain loops that can still be run in slices. This is the only way to pause.
//!
//! An `async` block is the language's own resumable function. Nothing here waits for an event: the
//! block suspends when its budget runs out, and [`Search::advance`] adds to it and polls it again.

use std::fmt;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use crate::{Progress, Search};

/// A resumable call on the heap, as a recursive one must be.
pub(crate) type Boxed<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// The nodes that a running block may spend before it suspends.
#[derive(Clone, Default)]
pub(crate) struct Budget(Arc<Counters>);

/// Atomic only so that a search can move between threads. One thread uses it at a time.
#[derive(Default)]
struct Counters {
    spent: AtomicI64,
    limit: AtomicI64,
}

impl Budget {
    #[inline]
    pub(crate) fn count(&self, nodes: i64) {
        self.0.spent.store(self.spent() + nodes, Relaxed);
    }

    /// The nodes spent in all slices so far.
    #[inline]
    pub(crate) fn spent(&self) -> i64 {
        self.0.spent.load(Relaxed)
    }

    /// Pays for a step of work, after waiting for the next slice if this one is used up.
    #[inline]
    pub(crate) fn spend(&self, nodes: i64) -> impl Future<Output = ()> {
        poll_fn(move |_| {
            if self.spent() >= self.0.limit.load(Relaxed) {
                return Poll::Pending;
            }
            self.count(nodes);
            Poll::Ready(())
        })
    }

    /// Runs another search on this budget, until it is done or has had `nodes`. It stops at the same
    /// point however the caller slices.
    pub(crate) async fn lend<T>(&self, search: &mut Sliced<T>, nodes: i64) -> Progress {
        let end = self.spent().saturating_add(nodes);
        loop {
            self.spend(0).await;
            let before = search.budget.spent();
            let progress =
                search.advance((end.min(self.0.limit.load(Relaxed)) - self.spent()) as u64);
            self.count(search.budget.spent() - before);
            if progress == Progress::Done || self.spent() >= end {
                return progress;
            }
        }
    }
}

/// What a running block has found so far, which can be read between slices.
pub(crate) struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    pub(crate) fn new(initial: T) -> Self {
        Self(Arc::new(Mutex::new(initial)))
    }

    pub(crate) fn get(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

/// A block of search, and what it has found.
pub(crate) struct Sliced<T> {
    block: Option<Boxed<'static, ()>>,
    budget: Budget,
    pub(crate) shared: Shared<T>,
}

impl<T> Sliced<T> {
    pub(crate) fn new<B>(initial: T, block: impl FnOnce(Budget, Shared<T>) -> B) -> Self
    where
        B: Future<Output = ()> + Send + 'static,
    {
        let (budget, shared) = (Budget::default(), Shared::new(initial));
        Self { block: Some(Box::pin(block(budget.clone(), shared.clone()))), budget, shared }
    }

    /// The nodes that it has spent.
    pub(crate) fn nodes(&self) -> u64 {
        self.budget.spent().unsigned_abs()
    }
}

impl<T> Search for Sliced<T> {
    fn advance(&mut self, nodes: u64) -> Progress {
        let nodes = nodes.min(i64::MAX as u64 / 2) as i64;
        self.budget.0.limit.store(self.budget.spent() + nodes, Relaxed);
        let mut context = Context::from_waker(Waker::noop());
        self.block.take_if(|block| block.as_mut().poll(&mut context).is_ready());
        if self.block.is_some() { Progress::Working } else { Progress::Done }
    }
}

impl<T: fmt::Debug> fmt::Debug for Sliced<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sliced").field(&*self.shared.get()).finish()
    }
}
