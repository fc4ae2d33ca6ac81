//! Reads the setup, whose parts may be left out or come in any order.

use super::error::Refusal;
use super::item::{self, Item, number};
use super::tokens::Tokens;
use super::{RecordFault, letters};
use crate::{Setup, SetupError, Variant, WaveLevel};

pub(super) const FIVE_IN_A_ROW: usize = 5;
const FIVE_IN_A_ROW_SIDE: usize = 15;

enum Part {
    Variant(Variant),
    Size(usize, usize),
    LineLength(usize),
    Chance,
    Level(usize),
}

/// Takes the setup and its colon off the front of `tokens`, if they are there.
pub(super) fn read<'a>(tokens: &mut Tokens<'a>) -> Result<Setup, Refusal<'a>> {
    let (mut variant, mut size, mut line_length, mut chance) = (None, None, None, None);
    let mut level = None;
    let mut ahead = tokens.clone();
    let mut last_part = None;
    let end = loop {
        let next = ahead.next_in_setup();
        let Some((token, part)) = next.and_then(|token| Some((token, parse(token)?))) else {
            break next;
        };
        let repeated = match part {
            Part::Variant(named) => variant.replace(named).is_some(),
            Part::Size(width, height) => size.replace((token, width, height)).is_some(),
            Part::LineLength(length) => line_length.replace((token, length)).is_some(),
            Part::Chance => chance.replace(token).is_some(),
            Part::Level(number) => level.replace((token, number)).is_some(),
        };
        if repeated {
            return Err(Refusal::new(token, RecordFault::RepeatedSetupPart));
        }
        last_part = Some(token);
    };
    let colon = match (end, last_part) {
        (Some(colon), _) if colon == ":" => colon,
        (_, None) => return Ok(Setup::default()),
        // A misspelt part is more likely than a lost colon when a word stands in the way.
        (Some(word), _) if word.starts_with(char::is_alphabetic) => {
            return Err(Refusal::new(word, RecordFault::NotASetupPart));
        }
        (_, Some(last)) => return Err(Refusal::new(last, RecordFault::MissingColon)),
    };
    *tokens = ahead;

    let default = Setup::default();
    let (size_token, width, height) = size.unwrap_or((colon, default.width(), default.height()));
    let (length_token, length) = line_length.unwrap_or((size_token, width.min(height)));
    let variant = variant.unwrap_or(if level.is_some() { Variant::Wave } else { Variant::Quantum });
    let mut setup = Setup::new(variant, width, height, length).map_err(|error| match error {
        SetupError::LineTooShort(_) | SetupError::LineTooLong => Refusal::new(length_token, error),
        _ => Refusal::new(size_token, error),
    })?;
    if let Some((token, number)) = level {
        let level = match variant {
            Variant::Wave => WaveLevel::from_number(number),
            _ => Err(SetupError::LevelOutsideWave),
        };
        setup = Setup::wave(level.map_err(|error| Refusal::new(token, error))?);
    }
    match chance {
        Some(token) => setup.with_chance().map_err(|error| Refusal::new(token, error)),
        None => Ok(setup),
    }
}

/// The five-in-a-row board, if a record has no setup and opens with coordinates.
pub(super) fn implied_by_coordinates(record: &str) -> Option<Setup> {
    if record.contains(':') {
        return None;
    }
    let mut has_coordinate = false;
    for token in Tokens::new(record) {
        if !matches!(
            item::parse(token),
            Ok(Item::Label | Item::OpenVariation | Item::CloseVariation)
        ) {
            letters::coordinate(token)?;
            has_coordinate = true;
            // What follows tells `k10 j9` from `k3 1-2`, which is a setup without its colon.
            if parse(token).is_none() {
                break;
            }
        }
    }
    let setup = Setup::new(Variant::Classic, FIVE_IN_A_ROW_SIDE, FIVE_IN_A_ROW_SIDE, FIVE_IN_A_ROW);
    setup.ok().filter(|_| has_coordinate)
}

/// The width and height that `7x6` gives.
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((number(width)?, number(height)?))
}

/// Whether a line starts with a setup, even one that is misspelt or has lost its colon.
pub(super) fn is_attempted(line: &str) -> bool {
    match line.split_once(':') {
        Some((setup, _)) => Tokens::new(setup).any(is_part),
        // `k10` or `q3` with no colon is a coordinate.
        None => Tokens::new(line)
            .next()
            .is_some_and(|token| is_part(token) && letters::coordinate(token).is_none()),
    }
}

/// Whether a token is a word of a setup, such as `classic`, `7x6` or `k4`.
pub(super) fn is_part(token: &str) -> bool {
    parse(token).is_some()
}

fn parse(text: &str) -> Option<Part> {
    if text.eq_ignore_ascii_case("quantum") {
        Some(Part::Variant(Variant::Quantum))
    } else if text.eq_ignore_ascii_case("classic") {
        Some(Part::Variant(Variant::Classic))
    } else if text.eq_ignore_ascii_case("wave") || text.eq_ignore_ascii_case("waves") {
        Some(Part::Variant(Variant::Wave))
    } else if text.eq_ignore_ascii_case("chance") {
        Some(Part::Chance)
    } else if let Some(level) = text.strip_prefix(['q', 'Q']) {
        number(level).map(Part::Level)
    } else if let Some(length) = text.strip_prefix(['k', 'K']) {
        number(length).map(Part::LineLength)
    } else {
        size(text).map(|(width, height)| Part::Size(width, height))
    }
}
