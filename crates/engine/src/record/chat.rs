//! Finds links amid other text, and where each one ends.

use super::item::{self, Item};
use super::link;
use super::slices::{before, first_word, last_word, offset_in};
use super::tokens::{DASHES, Tokens};

/// The fragment of the first link to a game, and of the first other link that differs from it.
pub(super) fn game_links(text: &str) -> Option<(&str, Option<&str>)> {
    first_two_links(text, |_, fragment| link::is_link(fragment, true))
}

/// The fragment of the one link that has one of some `keys`. Amid other words it needs its
/// address, since a bare fragment may be a hashtag.
pub(super) fn link_with<'a>(keys: &[&str], text: &'a str, stands_alone: bool) -> Option<&'a str> {
    let is_link = |address: &str, fragment: &str| {
        let mut its_keys = fragment[1..].split('&').map(|field| before(field, |c| c == '='));
        (stands_alone || address.contains('/'))
            && its_keys.any(|key| keys.iter().any(|known| known.eq_ignore_ascii_case(key)))
    };
    first_two_links(text, is_link).and_then(|(first, other)| other.is_none().then_some(first))
}

/// Whether all the words around a link are moves, which must not be dropped as chat.
pub(super) fn is_amid_moves(text: &str, fragment: &str) -> bool {
    let (start, rest) = text.split_at(offset_in(text, fragment));
    let mut has_move = false;
    for side in [&start[..offset_in(text, last_word(start))], &rest[first_word(rest).len()..]] {
        for token in Tokens::new(side) {
            let Ok(item) = item::parse(token) else { return false };
            has_move |= matches!(item, Item::Action(_) | Item::Placement(..));
        }
    }
    has_move
}

/// The fragment that `text` starts with, without the quotes, brackets or punctuation after it.
pub(super) fn fragment(text: &str) -> &str {
    let unwrapped = &text[..unwrapped_length(text)];
    let fragment = unwrapped.trim_end_matches(is_punctuation);
    // A final colon is punctuation too, unless it may end the setup in the link.
    let last_field = fragment[1..].rsplit('&').next().unwrap_or_default();
    let may_be_setup = link::is_game_field(last_field)
        && !last_field.contains('-')
        && !last_field.to_ascii_uppercase().contains("%3A");
    fragment.strip_suffix(':').filter(|_| !may_be_setup).unwrap_or(fragment)
}

/// The first fragment that `is_link` accepts, given its address, and the next one that differs.
fn first_two_links(
    mut text: &str,
    is_link: impl Fn(&str, &str) -> bool,
) -> Option<(&str, Option<&str>)> {
    let mut first = None;
    while let Some(at) = text.find('#') {
        let found = fragment(&text[at..]);
        if is_link(last_word(&text[..at]), found) && *first.get_or_insert(found) != found {
            return Some((first?, Some(found)));
        }
        text = &text[at + found.len()..];
    }
    Some((first?, None))
}

/// The length of the fragment that `text` starts with. It ends at white space, or at a closing quote
/// or bracket. If such a character starts a move or has moves after it, it stays in the fragment, so
/// that the record is refused and no moves are lost unnoticed.
fn unwrapped_length(text: &str) -> usize {
    let (mut end, mut depth, mut previous) = (None, 0, '#');
    for (at, c) in text.char_indices() {
        match c {
            _ if c.is_whitespace() || c == '#' && end.is_some() => return end.unwrap_or(at),
            '+' => end = None,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            '|' if depth > 0 => {}
            _ if end.is_some() || !closes_link(c) => {}
            _ if matches!(previous, '+' | '=') => return first_word(text).len(),
            _ => end = Some(at),
        }
        previous = c;
    }
    end.unwrap_or(text.len())
}

/// From U+2000 on come curly quotes, emoji, and the scripts that put no space after a link.
fn closes_link(c: char) -> bool {
    matches!(c, ')' | ']' | '}' | '|' | '<' | '>' | '"' | '\'' | '`' | '«' | '»')
        || c >= '\u{2000}' && !DASHES.contains(&c) && c != char::REPLACEMENT_CHARACTER
}

fn is_punctuation(c: char) -> bool {
    matches!(c, '.' | ',' | ';' | '!' | '?' | '*' | '~')
}
