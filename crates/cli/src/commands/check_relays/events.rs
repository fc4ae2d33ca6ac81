//! Events like the page's, on a topic that no game has.

use anyhow::Result;
use nostr::{Event, EventBuilder, Filter, Keys, Kind, Tag, Timestamp};

use crate::live::{MAX_CONTENT, MESSAGE, SIGNAL, SIGNAL_LEAD_SECONDS};

/// Long enough for a check, even from a clock that is some minutes slow.
const LIFE_SECONDS: u64 = 10 * 60;
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const HEX: &[u8] = b"0123456789abcdef";
/// The size of NIP-44's shortest payload.
const SIGNAL_CONTENT: usize = 132;

/// All that one relay is sent.
pub struct TestEvents {
    /// The page's subscription to the topic.
    pub filter: Filter,
    pub message: Event,
    pub replacement: Event,
    /// It is from the other player.
    pub signal: Event,
}

impl TestEvents {
    pub fn new() -> Result<Self> {
        let (host, guest, now) = (Keys::generate(), Keys::generate(), Timestamp::now());
        let topic = random_text(HEX, 64)?;
        let event = |kind: Kind, size, time| -> Result<EventBuilder> {
            let builder = EventBuilder::new(kind, random_text(BASE64, size)?);
            Ok(builder.tag(Tag::identifier(&topic)).custom_created_at(time))
        };
        let message = |time| -> Result<Event> {
            let expiration = Tag::expiration(now + LIFE_SECONDS);
            Ok(event(MESSAGE, MAX_CONTENT, time)?.tag(expiration).sign_with_keys(&host)?)
        };
        let signal = event(SIGNAL, SIGNAL_CONTENT, now + SIGNAL_LEAD_SECONDS)?;
        Ok(Self {
            filter: Filter::new().kinds([MESSAGE, SIGNAL]).identifier(&topic),
            message: message(now)?,
            replacement: message(now + 1)?,
            signal: signal.sign_with_keys(&guest)?,
        })
    }
}

/// To a relay, this looks like the page's hashes and encrypted text.
fn random_text(alphabet: &[u8], length: usize) -> Result<String> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)?;
    Ok(bytes.iter().map(|&byte| char::from(alphabet[usize::from(byte) % alphabet.len()])).collect())
}
