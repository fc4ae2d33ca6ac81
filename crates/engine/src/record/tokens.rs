//! Cuts cleaned text into tokens.

use super::slices::before;

pub(super) const DASHES: [char; 4] = ['-', '–', '—', '−'];

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { rest: source }
    }

    /// The next token of a setup, where a colon is a token of its own.
    pub(super) fn next_in_setup(&mut self) -> Option<&'a str> {
        let rest = self.skip_separators()?;
        Some(self.cut(before(rest, &|c| c == ':' || is_separator(c)).len().max(1)))
    }

    fn skip_separators(&mut self) -> Option<&'a str> {
        self.rest = &self.rest[before(self.rest, &|c| !is_separator(c)).len()..];
        (!self.rest.is_empty()).then_some(self.rest)
    }

    fn cut(&mut self, length: usize) -> &'a str {
        let token;
        (token, self.rest) = self.rest.split_at(length);
        token.trim_end()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.skip_separators()?;
        let Some(length) = joined_coordinate_length(rest) else {
            return Some(self.cut(label_length(rest).unwrap_or_else(|| word_length(rest))));
        };
        self.rest = &rest[length + before(&rest[length..], &|c| c != '_').len()..];
        Some(&rest[..length])
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

/// A label such as `12.` needs no separator after it.
fn label_length(text: &str) -> Option<usize> {
    let (digits, next) = after_digits(text.as_bytes())?;
    (next == b'.').then_some(digits + 1)
}

/// A coordinate such as `h8` may run straight into the next, or into a `_`.
fn joined_coordinate_length(text: &str) -> Option<usize> {
    let (letter, rest) = text.as_bytes().split_first()?;
    let (digits, next) = after_digits(rest)?;
    (letter.is_ascii_alphabetic() && (next.is_ascii_alphabetic() || next == b'_'))
        .then_some(digits + 1)
}

/// How many digits the text starts with, if any, and the byte after them.
fn after_digits(text: &[u8]) -> Option<(usize, u8)> {
    let digits = text.iter().position(|byte| !byte.is_ascii_digit())?;
    (digits > 0).then_some((digits, text[digits]))
}

/// A word runs to a separator, but not one inside brackets or beside a move's dash. Goff's `!`, `[`
/// and `{` each begin a new word. A variation's bracket is a word by itself.
fn word_length(text: &str) -> usize {
    let mut in_brackets = false;
    let mut joined_until = 0;
    for (at, c) in text.char_indices() {
        match c {
            _ if at < joined_until => {}
            '\n' | ';' => return at,
            '!' | '[' | '{' if at > 0 && !in_brackets => return at,
            '(' if at == 0 => return 1,
            ')' if !in_brackets => return at.max(1),
            '(' | '[' | '{' => in_brackets = true,
            ')' | ']' | '}' => in_brackets = false,
            _ if in_brackets => {}
            _ if is_separator(c) => return at,
            '0'..='9' => joined_until = at + 1 + dash_length(&text[at + 1..]).unwrap_or(0),
            _ => {}
        }
    }
    text.len()
}

/// The length of a dash and the spaces around it, if a digit follows.
fn dash_length(text: &str) -> Option<usize> {
    let after =
        text.trim_start_matches(is_space).strip_prefix(DASHES)?.trim_start_matches(is_space);
    after.starts_with(|c: char| c.is_ascii_digit()).then_some(text.len() - after.len())
}
