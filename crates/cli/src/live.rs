//! The Nostr events that the page sends in a live game, as in `www/src/platform/nostr/events.ts`.

use nostr::Kind;

/// Addressable, so a relay keeps each author's latest for each topic.
pub const MESSAGE: Kind = Kind::Custom(37_683);
/// Ephemeral, so a relay only passes it on.
pub const SIGNAL: Kind = Kind::Custom(27_683);

/// The most characters in an event's content.
pub const MAX_CONTENT: usize = 4096;
/// How long after its `created_at` a message expires.
pub const MESSAGE_LIFE_SECONDS: u64 = 60 * 24 * 3600;
/// How far ahead a signal is dated, so that one from a slow clock is not refused as old.
pub const SIGNAL_LEAD_SECONDS: u64 = 7 * 60;
