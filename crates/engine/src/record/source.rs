//! Blanks out what is not the record itself: a byte-order mark, comments and carriage returns.

use super::link;
use super::slices::{first_line, offset_in};

/// Where a fragment such as `#id=7&game=1-9` counts as a link. Elsewhere its `#` starts a comment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fragments {
    /// Only at the start of a line. This suits a record, where a comment may follow a move.
    StartingALine,
    /// Anywhere in a line. This suits chat.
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
    text.trim_start_matches('\u{feff}')
}

/// The comment at the end of a line, trimmed and without its `#`, unless that leaves nothing.
pub(super) fn comment_in(line: &str) -> Option<&str> {
    let comment = line[without_comment(line, Fragments::Anywhere).len()..].strip_prefix('#')?;
    Some(comment.trim()).filter(|comment| !comment.is_empty())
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
