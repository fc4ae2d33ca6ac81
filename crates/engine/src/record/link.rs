//! Share links: finding the record in one, and noticing that one has been cut short.

use std::hash::Hasher;

use super::RecordFault;
use super::slices::first_word;

const GAME_KEY: &str = "game";
const CHECK_KEY: &str = "check";

/// The checksum of a link's fields, such as `id=7&game=1-9`, up to and including `game`.
///
/// A link that has `check=` and this before those fields is refused once it is cut short or
/// changed. The fields are decoded first, so a mail program may spell its escapes another way.
pub fn link_checksum(fields: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    for (key, value) in form_urlencoded::parse(fields.as_bytes()) {
        for part in [&key, "=", &value, "&"] {
            hasher.write(part.as_bytes());
        }
        if key.eq_ignore_ascii_case(GAME_KEY) {
            break;
        }
    }
    format!("{:012x}", hasher.finish() >> 16)
}

/// Whether a `#` starts a link and not a comment. With `any_order`, other keys may come before
/// `game`.
pub(super) fn is_link(fragment: &str, any_order: bool) -> bool {
    let fields = first_word(&fragment[1..]);
    if !any_order {
        return is_game_field(fields);
    }
    checksum_in(fields).is_some() || fields.split('&').any(is_game_field)
}

/// Whether a fragment has a checksum, as a link that sends a turn does.
pub(super) fn has_checksum(fragment: &str) -> bool {
    checksum_in(&fragment[1..]).is_some()
}

pub(super) fn is_game_field(field: &str) -> bool {
    value_of(field, GAME_KEY).is_some()
}

/// The record in a link's fragment, both as it is written there and decoded.
pub(super) fn record_in(fragment: &str) -> Option<Result<(&str, String), RecordFault>> {
    let fields = &fragment[1..];
    let game = fields.split('&').find_map(|field| {
        let (key, record) = form_urlencoded::parse(field.as_bytes()).next()?;
        let encoded = &field[field.find('=').map_or(field.len(), |at| at + 1)..];
        key.eq_ignore_ascii_case(GAME_KEY).then(|| (encoded, record.into_owned()))
    });
    let Some((sum, rest)) = checksum_in(fields) else { return game.map(Ok) };
    Some(game.filter(|_| sum == link_checksum(rest)).ok_or(RecordFault::BrokenLink))
}

/// How many bytes at the start of a form value are decoded to `start`.
pub(super) fn encoded_length(encoded: &str, start: &str) -> usize {
    let mut rest = encoded.as_bytes();
    for decoded in start.bytes() {
        let (is_ascii, after) = match rest {
            [b'%', high, low, after @ ..]
                if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() =>
            {
                (*high < b'8', after)
            }
            [byte, after @ ..] => (byte.is_ascii(), after),
            [] => break,
        };
        // U+FFFD may be longer than the bad bytes that it stands for.
        if decoded.is_ascii() || !is_ascii {
            rest = after;
        }
    }
    encoded.len() - rest.len()
}

/// The checksum, or what is left of it, and the fields after it. Other keys, such as `lang`, may have
/// been put before it.
fn checksum_in(mut fields: &str) -> Option<(&str, &str)> {
    loop {
        let (field, rest) = fields.split_once('&').unwrap_or((fields, ""));
        if let Some(sum) = value_of(field, CHECK_KEY) {
            return sum.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some((sum, rest));
        }
        if rest.is_empty() || is_game_field(field) {
            return None;
        }
        fields = rest;
    }
}

/// What follows `key=`, if the text starts with that.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(key.len())?;
    rest.strip_prefix('=').filter(|_| start.eq_ignore_ascii_case(key))
}
