//! What the server allows, as `docs/serve.md` states it. A whole class may share one address, so
//! nothing is counted by address.

use std::time::Duration;

/// Connections to the relay. It must stay under half of the 1,024 events that the relay library
/// queues for each: see `relay::connection`.
pub const RELAY_CONNECTIONS: usize = 500;
/// Connections that are fetching a file. A browser opens up to six.
pub const HTTP_CONNECTIONS: usize = 1000;
/// Both kinds of connection, and some to spare for the store.
pub const OPEN_FILES: u64 = (RELAY_CONNECTIONS + HTTP_CONNECTIONS + 100) as u64;

/// The size of an HTTP request's headers.
pub const HEADER_BYTES: usize = 32 * 1024;
/// The time to send those headers.
pub const HEADER_TIME: Duration = Duration::from_secs(10);
/// The time to ask for a file and receive it.
pub const DOWNLOAD_TIME: Duration = Duration::from_secs(120);

/// The size of one WebSocket message.
pub const REQUEST_BYTES: usize = 16 * 1024;
/// The events and subscriptions that a connection may send at once. The host of a full room sends
/// each of its 100 members up to 8.
pub const BURST: u32 = 1000;
/// The rate at which it may go on after that. That host sends each member up to 1 a second.
pub const REQUESTS_A_SECOND: u32 = 120;
/// What may wait to be sent to one connection. The largest answer to a filter fits.
pub const OUTBOX_BYTES: usize = 2 * 1024 * 1024;

/// The size of an event as JSON.
pub const EVENT_BYTES: usize = 5 * 1024;
/// The names and values in all of an event's tags. Each takes far more memory than its JSON.
pub const TAG_FIELDS: usize = 16;
/// How far ahead an event may be dated, as on the common public relays.
pub const SECONDS_AHEAD: u64 = 900;

/// The open subscriptions of one connection.
pub const SUBSCRIPTIONS: usize = 64;
/// The filters of one subscription.
pub const FILTERS: usize = 4;
/// The stored messages that one filter gets.
pub const RESULTS: usize = 400;
