//! Which of a client's requests reach the relay. A refusal starts with one of NIP-01's prefixes.

use std::borrow::Cow;
use std::time::Instant;

use anyhow::{Result, ensure};
use nostr::{ClientMessage, Event, Filter, JsonUtil, RelayMessage, Timestamp};

use super::rate::TokenBucket;
use crate::commands::serve::limits::{
    EVENT_BYTES, FILTERS, REQUESTS_A_SECOND, SECONDS_AHEAD, TAG_FIELDS,
};
use crate::commands::serve::store::{self, Store};
use crate::live::{MAX_CONTENT, MESSAGE, SIGNAL};

pub struct Policy<'a> {
    store: &'a Store,
    rate: TokenBucket,
}

impl<'a> Policy<'a> {
    pub fn new(store: &'a Store) -> Self {
        Self { store, rate: TokenBucket::full(Instant::now()) }
    }

    /// The answer to a request that is refused, or `None` if it may pass.
    pub fn refusal(&mut self, request: &str) -> Option<RelayMessage<'static>> {
        match ClientMessage::from_json(request) {
            Ok(ClientMessage::Event(event)) => {
                let checked = self.check_rate().and_then(|()| self.check_event(&event));
                Some(RelayMessage::ok(event.id, false, checked.err()?.to_string()))
            }
            Ok(ClientMessage::Req { subscription_id, filters }) => {
                let checked = self.check_rate().and_then(|()| check_filters(&filters));
                Some(RelayMessage::closed(subscription_id.into_owned(), checked.err()?.to_string()))
            }
            // NIP-01 has no way to refuse it, and it only frees memory.
            Ok(ClientMessage::Close(_)) => None,
            Ok(_) => Some(RelayMessage::notice("blocked: only EVENT, REQ and CLOSE are taken")),
            Err(error) => Some(RelayMessage::notice(format!("invalid: not NIP-01: {error}"))),
        }
    }

    fn check_rate(&mut self) -> Result<()> {
        let allowed = self.rate.take(Instant::now());
        ensure!(allowed, "rate-limited: send at most {REQUESTS_A_SECOND} requests a second");
        Ok(())
    }

    fn check_event(&self, event: &Event) -> Result<()> {
        ensure!(
            [MESSAGE, SIGNAL].contains(&event.kind),
            "blocked: this relay is for Quantum Tic-Tac-Toe, and takes only kinds {MESSAGE} and {SIGNAL}"
        );
        check_size(event)?;
        ensure!(store::topic(event).is_some(), "invalid: the event has no d tag");
        check_time(event, Timestamp::now())?;
        // The library would give "unknown" as the reason for whatever the store refuses.
        if event.kind == MESSAGE { self.store.check(event) } else { Ok(()) }
    }
}

fn check_size(event: &Event) -> Result<()> {
    let characters = event.content.chars().count();
    ensure!(characters <= MAX_CONTENT, "invalid: the content is over {MAX_CONTENT} characters");
    let fields: usize = event.tags.iter().map(|tag| tag.as_slice().len()).sum();
    ensure!(fields <= TAG_FIELDS, "invalid: the tags have over {TAG_FIELDS} fields");
    ensure!(event.as_json().len() <= EVENT_BYTES, "invalid: the event is over {EVENT_BYTES} bytes");
    Ok(())
}

/// The page takes a reason that names `created_at` to mean that the device's clock is wrong.
fn check_time(event: &Event, now: Timestamp) -> Result<()> {
    ensure!(
        event.created_at <= now + SECONDS_AHEAD,
        "invalid: created_at is more than {SECONDS_AHEAD} seconds ahead of the relay's clock"
    );
    ensure!(
        !store::has_expired(event, now),
        "invalid: created_at or the expiration is so long ago that the event has expired"
    );
    Ok(())
}

/// A topic is known only to those who have the game's link, so nobody can list the games of others.
fn check_filters(filters: &[Cow<Filter>]) -> Result<()> {
    ensure!(filters.len() <= FILTERS, "invalid: a subscription has at most {FILTERS} filters");
    for filter in filters {
        let names_events = filter.ids.as_ref().is_some_and(|ids| !ids.is_empty());
        let names_topics = store::topics(filter).next().is_some();
        ensure!(names_events || names_topics, "restricted: a filter must have #d or ids");
    }
    Ok(())
}
