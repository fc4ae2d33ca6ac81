//! Cuts cleaned text into tokens.

pub(super) const DASHES: [char; 3] = ['-', '–', '—'];

/// A piece of the source, which knows its place there so that a message can give it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    source: &'a str,
    start: usize,
    pub(super) text: &'a str,
}

impl<'a> Token<'a> {
    pub(super) fn whole(text: &'a str) -> Self {
        Self { source: text, start: text.len() - text.trim_start().len(), text: text.trim() }
    }

    /// Drops the `!` that separates a consequence from what stands before it.
    pub(super) fn without_separator(self) -> Self {
        match self.text.strip_prefix('!') {
            Some(text) if !text.is_empty() => Self { start: self.start + 1, text, ..self },
            _ => self,
        }
    }

    /// Its line and column, both from 1.
    pub(super) fn place(self) -> (usize, usize) {
        let before = &self.source[..self.start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, at: 0 }
    }

    /// The next token of a setup, where a colon is a token of its own.
    pub(super) fn next_in_setup(&mut self) -> Option<Token<'a>> {
        self.take(|rest| match rest.find(|c| c == ':' || is_separator(c)) {
            Some(0) => 1,
            end => end.unwrap_or(rest.len()),
        })
    }

    fn take(&mut self, length: impl Fn(&str) -> usize) -> Option<Token<'a>> {
        let start = self.at + self.source[self.at..].find(|c| !is_separator(c))?;
        let rest = &self.source[start..];
        let text = &rest[..length(rest)];
        self.at = start + text.len();
        Some(Token { source: self.source, start, text: text.trim_end() })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.take(|rest| label_length(rest).unwrap_or_else(|| word_length(rest)))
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
    let digits = text.find(|c: char| !c.is_ascii_digit())?;
    (digits > 0 && text[digits..].starts_with('.')).then_some(digits + 1)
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
