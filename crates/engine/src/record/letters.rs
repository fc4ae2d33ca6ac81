//! Squares named by letters: `AB` and `@E` in a quantum or wave game, and `h8` in a classic one.

use super::RecordFault;
use super::item::number;
use crate::{Action, IllegalAction, Setup, Square, Variant};

pub(super) const LETTERS: usize = 26;

pub(super) fn parse(token: &str, setup: Setup) -> Result<Action, RecordFault> {
    match setup.variant() {
        Variant::Quantum | Variant::Wave => quantum_action(token, setup),
        Variant::Classic => classic_action(token, setup),
    }
}

/// The column, from 1 at the left, and the row, from 1 at the bottom, that `h8` names.
pub(super) fn coordinate(token: &str) -> Option<(usize, usize)> {
    let index = letter_index(token.bytes().next()?)?;
    Some((usize::from(index) + 1, number(&token[1..])?))
}

/// The square in a column and a row, both from 1 at the top left.
pub(super) fn square_at(setup: Setup, column: usize, row: usize) -> Result<Square, IllegalAction> {
    if (1..=setup.width()).contains(&column) && (1..=setup.height()).contains(&row) {
        Ok(Square::from_index(((row - 1) * setup.width() + column - 1) as u16))
    } else {
        Err(IllegalAction::NoSuchSquare)
    }
}

fn quantum_action(token: &str, setup: Setup) -> Result<Action, RecordFault> {
    let square = |letter| letter_index(letter).map(Square::from_index).ok_or(RecordFault::NotAMove);
    let action = match *token.as_bytes() {
        [b'@', letter] => Action::Collapse(square(letter)?),
        [a, b] => Action::Spooky(square(a)?, square(b)?),
        _ => return Err(RecordFault::NotAMove),
    };
    if setup.area() > LETTERS { Err(RecordFault::TooManySquaresForLetters) } else { Ok(action) }
}

fn classic_action(token: &str, setup: Setup) -> Result<Action, RecordFault> {
    let (column, row) = coordinate(token).ok_or(RecordFault::NotAMove)?;
    if setup.width() > LETTERS {
        return Err(RecordFault::TooManyColumnsForLetters);
    }
    Ok(Action::Classic(square_at(setup, column, (setup.height() + 1).saturating_sub(row))?))
}

fn letter_index(letter: u8) -> Option<u16> {
    letter.is_ascii_alphabetic().then(|| u16::from(letter.to_ascii_lowercase() - b'a'))
}
