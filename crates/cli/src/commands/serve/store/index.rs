//! The stored messages in memory, by ID and by topic.

use std::cmp::Reverse;
use std::collections::HashMap;

use nostr::filter::MatchEventOptions;
use nostr::{Event, EventId, Filter, PublicKey};

use super::{topic, topics};

#[derive(Debug, Default)]
pub struct Index {
    messages: HashMap<EventId, Event>,
    by_topic: HashMap<String, HashMap<PublicKey, EventId>>,
}

impl Index {
    pub fn len(&self) -> usize {
        self.messages.len()
    }

    pub fn get(&self, id: &EventId) -> Option<&Event> {
        self.messages.get(id)
    }

    /// The stored message with the same author and topic.
    pub fn rival_of(&self, message: &Event) -> Option<&Event> {
        self.get(self.by_topic.get(topic(message)?)?.get(&message.pubkey)?)
    }

    /// Keeps the later of a message and its rival, and returns the other.
    pub fn keep_latest(&mut self, message: Event) -> Option<Event> {
        if self.rival_of(&message).is_some_and(|stored| replaces(stored, &message)) {
            return Some(message);
        }
        let authors = self.by_topic.entry(topic(&message)?.to_owned()).or_default();
        let rival = authors.insert(message.pubkey, message.id).filter(|&id| id != message.id);
        self.messages.insert(message.id, message);
        self.messages.remove(&rival?)
    }

    /// The messages that match a filter. One that names no ID or topic finds none.
    pub fn matching<'a>(&'a self, filter: &'a Filter) -> impl Iterator<Item = &'a Event> {
        let on_topics = topics(filter).filter_map(|topic| self.by_topic.get(topic));
        let ids = filter.ids.iter().flatten().chain(on_topics.flat_map(HashMap::values));
        let candidates = ids.filter_map(|id| self.get(id));
        candidates.filter(|message| filter.match_event(message, MatchEventOptions::new()))
    }

    /// Returns the IDs of the messages that it removed.
    pub fn remove_where(&mut self, unwanted: impl Fn(&Event) -> bool) -> Vec<EventId> {
        let removed = self.messages.extract_if(|_, message| unwanted(message));
        let removed = removed.map(|(id, _)| id).collect();
        self.by_topic.retain(|_, authors| {
            authors.retain(|_, id| self.messages.contains_key(id));
            !authors.is_empty()
        });
        removed
    }
}

/// NIP-01's rule: the later message wins, and within one second the lower ID.
pub fn replaces(message: &Event, rival: &Event) -> bool {
    (message.created_at, Reverse(message.id)) > (rival.created_at, Reverse(rival.id))
}
