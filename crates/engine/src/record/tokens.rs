//! Cuts cleaned text into tokens.

use super::slices::before;

/// The last two are full-width: a Chinese or Japanese keyboard types them with the hyphen key.
pub(super) const DASHES: [char; 6] = ['-', '–', '—', '−', '－', 'ー'];
/// Likewise with the comma key.
pub(super) const COMMAS: [char; 3] = [',', '，', '、'];

/// The value of an ASCII or full-width digit.
pub(super) fn digit(c: char) -> Option<usize> {
    match c {
        '0'..='9' => Some(c as usize - '0' as usize),
        '０'..='９' => Some(c as usize - '０' as usize),
        _ => None,
    }
}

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
        Some(self.cut(before(rest, |c| c == ':' || is_separator(c)).len().max(1)))
    }

    fn skip_separators(&mut self) -> Option<&'a str> {
        self.rest = self.rest.trim_start_matches(is_separator);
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
        self.rest = rest[length..].trim_start_matches('_');
        Some(&rest[..length])
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || COMMAS.contains(&c) || c == ';'
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

/// A label such as `12.` needs no separator after it.
fn label_length(text: &str) -> Option<usize> {
    let (digits, next) = after_digits(text)?;
    (next == '.').then_some(digits + 1)
}

/// A coordinate such as `h8` may run straight into the next, or into a `_`.
fn joined_coordinate_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let (digits, next) = after_digits(rest)?;
    (next.is_ascii_alphabetic() || next == '_').then_some(digits + 1)
}

/// The length of the digits that the text starts with, if any, and the character after them.
fn after_digits(text: &str) -> Option<(usize, char)> {
    text.char_indices().find(|&(_, c)| digit(c).is_none()).filter(|&(length, _)| length > 0)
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
            _ if digit(c).is_some() => {
                let end = at + c.len_utf8();
                joined_until = end + dash_length(&text[end..]).unwrap_or(0);
            }
            _ => {}
        }
    }
    text.len()
}

/// The length of a dash and the spaces around it, if a digit follows.
fn dash_length(text: &str) -> Option<usize> {
    let after =
        text.trim_start_matches(is_space).strip_prefix(DASHES)?.trim_start_matches(is_space);
    after.starts_with(|c| digit(c).is_some()).then_some(text.len() - after.len())
}
