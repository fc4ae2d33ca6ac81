//! Cuts slices out of text, and finds them in it again.

/// Where a slice of `text` starts in it.
pub(super) fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// What stands before the first character that `ends` it, or else the whole text.
pub(super) fn before(text: &str, ends: impl Fn(char) -> bool) -> &str {
    text.split(ends).next().unwrap_or(text)
}

pub(super) fn first_word(text: &str) -> &str {
    before(text, char::is_whitespace)
}

pub(super) fn last_word(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().unwrap_or(text)
}

pub(super) fn first_line(text: &str) -> &str {
    before(text, |c| matches!(c, '\n' | '\r'))
}
