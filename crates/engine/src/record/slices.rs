//! Cuts slices out of text, and finds them in it again.

/// Where a slice of `text` starts in it.
pub(super) fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// Like `str::contains`, which would bring a substring search and 1 KB into the page.
pub(super) fn has(text: &str, wanted: char) -> bool {
    before(text, &|c| c == wanted).len() < text.len()
}

/// What stands before the first character that `ends` it. All callers share one copy of the loop.
#[inline(never)]
pub(super) fn before<'a>(text: &'a str, ends: &dyn Fn(char) -> bool) -> &'a str {
    &text[..text.find(ends).unwrap_or(text.len())]
}

/// What stands after the last character that `starts` it.
#[inline(never)]
pub(super) fn after<'a>(text: &'a str, starts: &dyn Fn(char) -> bool) -> &'a str {
    &text[text.trim_end_matches(|c| !starts(c)).len()..]
}

pub(super) fn first_word(text: &str) -> &str {
    before(text, &char::is_whitespace)
}

pub(super) fn last_word(text: &str) -> &str {
    after(text, &char::is_whitespace)
}

pub(super) fn first_line(text: &str) -> &str {
    before(text, &|c| matches!(c, '\n' | '\r'))
}
