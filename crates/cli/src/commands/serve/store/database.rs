//! The store as the relay library's database. No method waits, so no connection's turn is cut short.

use std::future::ready;

use nostr::filter::MatchEventOptions;
use nostr::util::BoxedFuture;
use nostr::{Event, EventId, Filter, Timestamp};
use nostr_database::{
    Backend, DatabaseError, DatabaseEventStatus, Events, NostrDatabase, RejectedReason,
    SaveEventStatus,
};

use super::{Store, has_expired};
use crate::terminal;

type Answer<'a, T> = BoxedFuture<'a, Result<T, DatabaseError>>;

impl NostrDatabase for Store {
    fn backend(&self) -> Backend {
        Backend::Custom("qttt".to_owned())
    }

    fn save_event<'a>(&'a self, event: &'a Event) -> Answer<'a, SaveEventStatus> {
        if self.check(event).is_err() {
            return answer(SaveEventStatus::Rejected(RejectedReason::Other));
        }
        match self.save(event) {
            Ok(()) => answer(SaveEventStatus::Success),
            Err(error) => {
                terminal::complain(format_args!("{error:#}"));
                Box::pin(ready(Err(DatabaseError::Backend(error.into()))))
            }
        }
    }

    fn check_id<'a>(&'a self, id: &'a EventId) -> Answer<'a, DatabaseEventStatus> {
        answer(match self.index().get(id) {
            Some(_) => DatabaseEventStatus::Saved,
            None => DatabaseEventStatus::NotExistent,
        })
    }

    fn event_by_id<'a>(&'a self, id: &'a EventId) -> Answer<'a, Option<Event>> {
        answer(self.index().get(id).cloned())
    }

    fn count(&self, filter: Filter) -> Answer<'_, usize> {
        answer(self.find(&filter).len())
    }

    fn query(&self, filter: Filter) -> Answer<'_, Events> {
        answer(self.find(&filter))
    }

    fn delete(&self, filter: Filter) -> Answer<'_, ()> {
        self.remove_where(|message| filter.match_event(message, MatchEventOptions::new()));
        answer(())
    }

    fn wipe(&self) -> Answer<'_, ()> {
        self.delete(Filter::new())
    }
}

impl Store {
    /// The latest matching messages, up to the filter's limit.
    fn find(&self, filter: &Filter) -> Events {
        let (index, now) = (self.index(), Timestamp::now());
        let mut found = Events::new(filter);
        found.extend(index.matching(filter).filter(|message| !has_expired(message, now)).cloned());
        found
    }
}

fn answer<'a, T: Send + 'a>(value: T) -> Answer<'a, T> {
    Box::pin(ready(Ok(value)))
}
