//! Blanks out what is not the record itself: a byte-order mark, comments and carriage returns.

use super::link;
use super::slices::{before, first_line, offset_in};

/// Where a bare fragment that doesn't start `#game=` is a link, and so no comment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fragments {
    /// As in a record, where it may be a note on a move.
    StartingALine,
    /// As in chat text.
    Anywhere,
}

/// Whether a text holds nothing but white space and comments. It reads as a new game.
pub fn is_blank_record(text: &str) -> bool {
    plain(text, Fragments::StartingALine).trim().is_empty()
}

/// The text with `\n` line ends and spaces for its comments, so that every byte keeps its offset.
pub(super) fn plain(text: &str, fragments: Fragments) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut start = offset_in(text, without_byte_order_mark(text));
    while let Some(rest) = text.get(start..) {
        let line = first_line(rest);
        pad(&mut plain, start);
        plain.push_str(without_comment(line, fragments));
        pad(&mut plain, start + line.len());
        if !matches!(rest.as_bytes()[line.len()..], [] | [b'\r', b'\n', ..]) {
            plain.push('\n');
        }
        start += line.len() + 1;
    }
    plain
}

pub(super) fn without_byte_order_mark(text: &str) -> &str {
    &text[before(text, &|c| c != '\u{feff}').len()..]
}

fn pad(text: &mut String, length: usize) {
    while text.len() < length {
        text.push(' ');
    }
}

fn without_comment(line: &str, fragments: Fragments) -> &str {
    let indent = line.len() - line.trim_start().len();
    let starts_comment = |&at: &usize| {
        line[..at].chars().next_back().is_none_or(char::is_whitespace)
            && !link::is_link(&line[at..], at == indent || fragments == Fragments::Anywhere)
    };
    line.match_indices('#').map(|(at, _)| at).find(starts_comment).map_or(line, |at| &line[..at])
}
