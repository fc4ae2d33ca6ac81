//! Share links: finding the record in one, and noticing that one has been cut short.

use std::hash::Hasher;

use super::RecordFault;

const GAME_KEY: &str = "game";
const CHECK_KEY: &str = "check";

/// The checksum of a link's fields, such as `id=7&game=1-9`, up to and including `game`.
///
/// A link that starts `#check=` and this is refused once it is cut short or changed. The fields
/// are decoded first, so a mail program may spell its escapes another way.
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

/// Whether a `#` and what follows it is a link, and so no comment. After other text on its line,
/// only `#game=` is one.
pub(super) fn is_link(fragment: &str, starts_line: bool) -> bool {
    let fields = fragment[1..].split(char::is_whitespace).next().unwrap_or_default();
    if !starts_line {
        return value_of(fields, GAME_KEY).is_some();
    }
    checksum_in(fields).is_some()
        || fields.split('&').any(|field| value_of(field, GAME_KEY).is_some())
}

/// The record that a word carries, if the word is a link.
pub(super) fn record_in(word: &str) -> Option<Result<String, RecordFault>> {
    let fields = word.split_once('#')?.1;
    let game = form_urlencoded::parse(fields.as_bytes())
        .find_map(|(key, value)| key.eq_ignore_ascii_case(GAME_KEY).then(|| value.into_owned()));
    let Some((sum, rest)) = checksum_in(fields) else { return game.map(Ok) };
    Some(game.filter(|_| sum == link_checksum(rest)).ok_or(RecordFault::BrokenLink))
}

/// The checksum that the fields start with, or what is left of it, and the other fields.
fn checksum_in(fields: &str) -> Option<(&str, &str)> {
    let checked = value_of(fields, CHECK_KEY)?;
    let (sum, rest) = checked.split_once('&').unwrap_or((checked, ""));
    sum.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some((sum, rest))
}

/// What follows `key=`, if the text starts with that.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(key.len())?;
    rest.strip_prefix('=').filter(|_| start.eq_ignore_ascii_case(key))
}
