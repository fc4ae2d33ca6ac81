//! Removes what is not the record itself: a byte-order mark, comments and a link's wrapping.

use super::tokens::Token;
use super::{RecordError, link};

/// Whether a text holds nothing but white space and comments. It reads as a new game.
pub fn is_blank_record(text: &str) -> bool {
    plain_lines(text).trim().is_empty()
}

/// The record in `text`, with every token on its own line and column still, and `\n` line ends.
/// If the first word is a share link, the record that it carries takes its place.
pub(super) fn clean(text: &str) -> Result<String, RecordError> {
    let text = plain_lines(text);
    let (before, rest) = text.split_at(text.len() - text.trim_start().len());
    let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
    match link::record_in(word) {
        None => Ok(text),
        // The record may have comments of its own, but not another link.
        Some(Ok(record)) => Ok([before, &plain_lines(&record), after].concat()),
        Some(Err(fault)) => {
            Err(RecordError::new(Token::whole(&text[..before.len() + word.len()]), fault))
        }
    }
}

fn plain_lines(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).map(without_comment).collect();
    lines.join("\n")
}

fn without_comment(line: &str) -> &str {
    let indent = line.len() - line.trim_start().len();
    let starts_comment = |&at: &usize| {
        line[..at].chars().next_back().is_none_or(char::is_whitespace)
            && !link::is_link(&line[at..], at == indent)
    };
    line.match_indices('#').map(|(at, _)| at).find(starts_comment).map_or(line, |at| &line[..at])
}
