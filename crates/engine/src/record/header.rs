//! Reads the setup, whose parts may be left out or come in any order.

use super::item::number;
use super::tokens::{Token, Tokens};
use super::{RecordError, RecordFault};
use crate::{Setup, SetupError, Variant};

enum Part {
    Variant(Variant),
    Size(usize, usize),
    LineLength(usize),
    Chance,
}

/// Takes the setup and its colon off the front of `tokens`, if they are there.
pub(super) fn read(tokens: &mut Tokens<'_>) -> Result<Setup, RecordError> {
    let (mut variant, mut size, mut line_length, mut chance) = (None, None, None, None);
    let mut ahead = tokens.clone();
    let mut last_part: Option<Token<'_>> = None;
    let end = loop {
        let next = ahead.next_in_setup();
        let Some((token, part)) = next.and_then(|token| Some((token, parse(token.text)?))) else {
            break next;
        };
        let repeated = match part {
            Part::Variant(named) => variant.replace(named).is_some(),
            Part::Size(width, height) => size.replace((token, width, height)).is_some(),
            Part::LineLength(length) => line_length.replace((token, length)).is_some(),
            Part::Chance => chance.replace(token).is_some(),
        };
        if repeated {
            return Err(RecordError::new(token, RecordFault::RepeatedSetupPart));
        }
        last_part = Some(token);
    };
    let colon = match (end, last_part) {
        (Some(colon), _) if colon.text == ":" => colon,
        (_, None) => return Ok(Setup::default()),
        // A misspelt part is more likely than a lost colon when a word stands in the way.
        (Some(word), _) if word.text.starts_with(char::is_alphabetic) => {
            return Err(RecordError::new(word, RecordFault::NotASetupPart));
        }
        (_, Some(last)) => return Err(RecordError::new(last, RecordFault::MissingColon)),
    };
    *tokens = ahead;

    let default = Setup::default();
    let (size_token, width, height) = size.unwrap_or((colon, default.width(), default.height()));
    let (length_token, length) = line_length.unwrap_or((size_token, width.min(height)));
    let setup = Setup::new(variant.unwrap_or_default(), width, height, length);
    setup.and_then(|setup| chance.map_or(Ok(setup), |_| setup.with_chance())).map_err(|error| {
        match error {
            SetupError::ChanceInClassic => RecordError::new(chance.unwrap_or(colon), error),
            SetupError::LineTooShort(_) | SetupError::LineTooLong => {
                RecordError::new(length_token, error)
            }
            _ => RecordError::new(size_token, error),
        }
    })
}

fn parse(text: &str) -> Option<Part> {
    if text.eq_ignore_ascii_case("quantum") {
        Some(Part::Variant(Variant::Quantum))
    } else if text.eq_ignore_ascii_case("classic") {
        Some(Part::Variant(Variant::Classic))
    } else if text.eq_ignore_ascii_case("chance") {
        Some(Part::Chance)
    } else if let Some(length) = text.strip_prefix(['k', 'K']) {
        number(length).map(Part::LineLength)
    } else {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some(Part::Size(number(width)?, number(height)?))
    }
}
