//! Each author's latest message on each topic, in memory and on disk.
//!
//! The library's own store in memory drops old events when it is full, and remembers the ID of every
//! event that was ever replaced. This one is bounded, and drops only what has expired.

mod database;
mod folder;
mod index;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use nostr::{Alphabet, Event, Filter, SingleLetterTag, Timestamp};

use crate::live::MESSAGE_LIFE_SECONDS;
use crate::terminal;
use folder::Folder;
use index::Index;

const EXPIRY_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Store {
    folder: Folder,
    index: Mutex<Index>,
    capacity: usize,
    full_warning: Once,
}

impl Store {
    /// Reads every message in the folder, even if there are more than `capacity`.
    pub fn open(path: &Path, capacity: usize) -> Result<Self> {
        let folder = Folder::open(path)?;
        let mut index = Index::default();
        for message in folder.read_all()? {
            // A server that was killed while it replaced a message has left both.
            if let Some(older) = index.keep_latest(message) {
                folder.remove(&older.id);
            }
        }
        let store = Self { folder, index: index.into(), capacity, full_warning: Once::new() };
        store.remove_expired();
        Ok(store)
    }

    /// Fails, with the reason for its sender, if a message can't be stored.
    pub fn check(&self, message: &Event) -> Result<()> {
        let index = self.index();
        match index.rival_of(message) {
            Some(stored) => ensure!(
                !index::replaces(stored, message),
                "duplicate: the relay has a later message from this author"
            ),
            None if index.len() >= self.capacity => {
                self.full_warning.call_once(|| {
                    terminal::complain(
                        "the store is full, so new games are refused. Raise --max-messages",
                    );
                });
                bail!("error: the relay's store is full, so it takes no new games");
            }
            None => {}
        }
        Ok(())
    }

    pub async fn keep_removing_expired(self: Arc<Self>) {
        loop {
            tokio::time::sleep(EXPIRY_INTERVAL).await;
            self.remove_expired();
        }
    }

    /// The new file is whole before the old one goes, so one of them survives any end of the process.
    fn save(&self, message: &Event) -> Result<()> {
        self.folder.write(message)?;
        if let Some(older) = self.index().keep_latest(message.clone()) {
            self.folder.remove(&older.id);
        }
        Ok(())
    }

    fn remove_expired(&self) {
        let now = Timestamp::now();
        self.remove_where(|message| has_expired(message, now));
    }

    fn remove_where(&self, unwanted: impl Fn(&Event) -> bool) {
        for id in self.index().remove_where(unwanted) {
            self.folder.remove(&id);
        }
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An event's `d` tag.
pub fn topic(event: &Event) -> Option<&str> {
    event.tags.identifier()
}

/// The topics that a filter names.
pub fn topics(filter: &Filter) -> impl Iterator<Item = &String> {
    filter.generic_tags.get(&SingleLetterTag::lowercase(Alphabet::D)).into_iter().flatten()
}

/// An event with a later expiration than the page's, or with none, is not kept any longer for that.
pub fn has_expired(event: &Event, now: Timestamp) -> bool {
    event.is_expired_at(&now) || event.created_at < now - MESSAGE_LIFE_SECONDS
}
