//! Blanks out what is not the record itself: a byte-order mark, comments and carriage returns.

use super::link;

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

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
    for line in text.trim_start_matches(BYTE_ORDER_MARK).split(['\n', '\r']) {
        let start = offset_in(text, line);
        let end = start + line.len();
        pad(&mut plain, start);
        plain.push_str(without_comment(line, fragments));
        pad(&mut plain, end);
        if end < text.len() && !text[end..].starts_with("\r\n") {
            plain.push('\n');
        }
    }
    plain
}

/// Where a slice of `text` starts in it.
pub(super) fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// What stands before the first white space.
pub(super) fn first_word(text: &str) -> &str {
    &text[..text.find(char::is_whitespace).unwrap_or(text.len())]
}

/// What stands after the last white space.
pub(super) fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| !c.is_whitespace()).len()..]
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
