//! Decides whether the text of one record is plain moves, a link or a `.psq` file, and reads it.

use super::error::Refusal;
use super::reader::{self, Squares};
use super::slices::{before, first_line, first_word, last_word, offset_in};
use super::source::{self, Fragments, without_byte_order_mark};
use super::tokens::Tokens;
use super::{MAX_RECORD_BYTES, RecordError, RecordFault, chat, link, psq};
use crate::{Game, Tree};

/// A record's main line, and all its lines.
type Lines = Result<(Game, Tree), RecordError>;

pub(super) struct Reading {
    pub(super) lines: Lines,
    /// The fragment of the link that the lines, or their refusal, came from.
    link: Option<String>,
}

/// The `#…` part of the link that a text is read by, without the text around it.
///
/// If no link holds a game, it is that of a link with one of the caller's `other_keys`.
/// A link in a comment doesn't count, and neither do two that differ.
pub fn link_in(text: &str, other_keys: &[&str]) -> Option<String> {
    let Reading { lines, link } = read(text);
    let word = without_byte_order_mark(text).trim();
    match lines.map_err(|error| error.fault) {
        _ if link.is_some() => link,
        Err(RecordFault::TooLong | RecordFault::TwoLinks) => None,
        _ if first_word(word) == word => chat::link_with(other_keys, word, true).map(String::from),
        Ok(_) => None,
        Err(_) => chat::link_with(other_keys, &source::plain(text, Fragments::Anywhere), false)
            .map(String::from),
    }
}

pub(super) fn read(text: &str) -> Reading {
    if text.len() > MAX_RECORD_BYTES {
        return refused(text, text.trim(), RecordFault::TooLong);
    }
    let text = without_byte_order_mark(text);
    let plain = source::plain(text, Fragments::StartingALine);
    if let Some(lines) = psq::read(&plain) {
        return Reading { lines: lines.map_err(|refusal| refusal.within(&plain)), link: None };
    }
    if is_sgf(&plain) {
        return refused(&plain, first_word(plain.trim_start()), RecordFault::Sgf);
    }
    let chat = source::plain(text, Fragments::Anywhere);
    let links = chat::game_links(&chat);
    // Beside a link, "hi" is a greeting and no move.
    let squares = if links.is_some() { Squares::Numbered } else { Squares::NumberedOrLettered };
    let as_record = read_record(&plain, squares);
    match links {
        // A text that is a record keeps that meaning, whatever else it could be taken for.
        _ if as_record.lines.is_ok() => as_record,
        Some((_, Some(other))) => refused(&chat, whole_link(&chat, other), RecordFault::TwoLinks),
        // A link with a checksum holds its whole game, so all text around it is chat.
        Some((fragment, None))
            if link::has_checksum(fragment) || !chat::is_amid_moves(&chat, fragment) =>
        {
            let lines = read_link(&chat, fragment, "", Squares::NumberedOrLettered);
            Reading { lines: lines.unwrap_or(as_record.lines), link: Some(fragment.into()) }
        }
        _ => as_record,
    }
}

/// Whether a text starts as every SGF file does. No record can, since no variation comes first.
pub(super) fn is_sgf(text: &str) -> bool {
    let rest = without_byte_order_mark(text).trim_start().strip_prefix('(');
    rest.is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// Reads a text whose first word may be a link, which then stands for the record that it carries.
fn read_record(text: &str, squares: Squares) -> Reading {
    let word = first_word(text.trim_start());
    let rest = &text[offset_in(text, word) + word.len()..];
    let fragment = &word[before(word, |c| c == '#').len()..];
    if !fragment.is_empty()
        && let Some(lines) = read_after_link(text, fragment, rest, squares)
    {
        let trimmed = chat::fragment(fragment);
        let same_game = link::record_in(trimmed) == link::record_in(fragment);
        return Reading { lines, link: Some(if same_game { trimmed } else { fragment }.into()) };
    }
    Reading {
        lines: reader::read(text, squares).map_err(|refusal| refusal.within(text)),
        link: None,
    }
}

/// Reads a link and the moves after it on its line. Any later move is refused, since in a chat `2-1`
/// may be a score. So is any move after a link with a checksum.
fn read_after_link(text: &str, fragment: &str, rest: &str, squares: Squares) -> Option<Lines> {
    let moves_length = if link::has_checksum(fragment) { 0 } else { first_line(rest).len() };
    let (moves, later) = rest.split_at(moves_length);
    let lines = read_link(text, fragment, moves, squares)?;
    Some(match Tokens::new(later).next() {
        Some(token) if lines.is_ok() => refused(text, token, RecordFault::MovesAfterLink).lines,
        _ => lines,
    })
}

/// Reads the record in a fragment, if it is a link's, followed by `rest`. Both are slices of `text`.
fn read_link(text: &str, fragment: &str, rest: &str, squares: Squares) -> Option<Lines> {
    let (encoded, record) = match link::record_in(fragment)? {
        Ok(found) => found,
        Err(fault) => return Some(refused(text, whole_link(text, fragment), fault).lines),
    };
    // The record may have comments of its own, but not another link.
    let source = source::plain(&record, Fragments::StartingALine) + rest;
    Some(reader::read(&source, squares).map_err(|refusal| {
        let at = offset_in(&source, refusal.token);
        let pasted_at = match record.get(..at) {
            Some(start) => offset_in(text, encoded) + link::encoded_length(encoded, start),
            None => offset_in(text, rest) + at - record.len(),
        };
        refusal.at(text, pasted_at)
    }))
}

/// A fragment with the address before it.
fn whole_link<'a>(text: &'a str, fragment: &str) -> &'a str {
    last_word(&text[..offset_in(text, fragment) + fragment.len()])
}

fn refused(text: &str, token: &str, fault: RecordFault) -> Reading {
    Reading { lines: Err(Refusal::new(token, fault).within(text)), link: None }
}
