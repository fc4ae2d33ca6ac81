//! Events as the page makes them, and ways to make them otherwise.

use nostr::{Event, EventBuilder, Keys, Kind, Tag, Timestamp};

pub const MESSAGE: u16 = 37_683;
pub const SIGNAL: u16 = 27_683;
pub const DAY: i64 = 24 * 3600;

/// The time that many seconds from now.
pub fn in_seconds(seconds: i64) -> Timestamp {
    Timestamp::from_secs(Timestamp::now().as_secs().saturating_add_signed(seconds))
}

/// An event on a topic, still to be signed.
pub fn draft(kind: u16, topic: &str, content: &str) -> EventBuilder {
    EventBuilder::new(Kind::from(kind), content).tag(Tag::identifier(topic))
}

/// The event from an author who has sent nothing else.
pub fn signed(draft: EventBuilder) -> Event {
    draft.sign_with_keys(&Keys::generate()).unwrap()
}

pub fn message(author: &Keys, topic: &str, content: &str, time: Timestamp) -> Event {
    let expiration = Tag::expiration(time + 60 * DAY.unsigned_abs());
    let draft = draft(MESSAGE, topic, content).tag(expiration).custom_created_at(time);
    draft.sign_with_keys(author).unwrap()
}

pub fn signal(topic: &str, content: &str) -> Event {
    signed(draft(SIGNAL, topic, content).custom_created_at(in_seconds(7 * 60)))
}
