//! The relay. `nostr-relay-builder` checks signatures, holds subscriptions and passes events on.
//!
//! That library takes messages of 64 MiB, calls every refusal by a policy `blocked:`, and skips
//! events for a client that reads slowly. So each client talks to it through a `connection`, which
//! applies our limits.

mod connection;
mod outbox;
mod policy;
mod rate;

use std::net::SocketAddr;
use std::sync::Arc;

use nostr_relay_builder::builder::RateLimit;
use nostr_relay_builder::{LocalRelay, RelayBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits;
use super::store::Store;

pub struct Relay {
    library: LocalRelay,
    store: Arc<Store>,
    places: Arc<Semaphore>,
}

impl Relay {
    pub fn new(store: Arc<Store>) -> Self {
        // The library's rate limit refills only after a whole second of silence, so it would stop
        // steady play. `rate` takes its place.
        let rate_limit = RateLimit { max_reqs: limits::SUBSCRIPTIONS, notes_per_minute: u32::MAX };
        let builder = RelayBuilder::default()
            .database(store.clone())
            .rate_limit(rate_limit)
            .default_filter_limit(limits::RESULTS)
            .max_filter_limit(limits::RESULTS);
        let places = Arc::new(Semaphore::new(limits::RELAY_CONNECTIONS));
        Self { library: LocalRelay::new(builder), store, places }
    }

    /// A place for one connection, which is free again when it is dropped.
    pub fn reserve_place(&self) -> Option<OwnedSemaphorePermit> {
        self.places.clone().try_acquire_owned().ok()
    }

    /// Serves a client that has made the WebSocket handshake, until its connection ends.
    pub async fn serve(&self, stream: connection::Stream, peer: SocketAddr) {
        connection::serve(self, stream, peer).await;
    }
}
