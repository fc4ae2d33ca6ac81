//! What one token after the setup says, before it is checked against the position.

use super::RecordFault;
use super::tokens::{COMMAS, DASHES, digit};
use crate::{Action, IllegalAction, Mark, Player, Square, WaveBoard};

/// A mark as a record names it, which may not exist: `O1`, say.
#[derive(Clone, Copy)]
pub(super) struct NamedMark {
    pub(super) player: Player,
    pub(super) subscript: usize,
}

impl NamedMark {
    pub(super) fn is(self, mark: Mark) -> bool {
        self.player == mark.player() && self.subscript == usize::from(mark.subscript())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    /// `1-2`, `@4`, `25` or `@X-O-XO--X`
    Action(Action),
    /// `1.`
    Label,
    /// `X1+(1,2)`
    Placement(NamedMark, Square, Square),
    /// `[12|3]`
    LoopNote,
    /// `X2@X1(2)`
    Choice(NamedMark, Square),
    /// `!O2(1)`
    Consequence(NamedMark, Square),
    /// `{X=1, O=0.5}` or `{X-1, O-0}`
    Result,
    /// `(`
    OpenVariation,
    /// `)`
    CloseVariation,
}

pub(super) fn parse(text: &str) -> Result<Item, RecordFault> {
    if text == "(" {
        Ok(Item::OpenVariation)
    } else if text == ")" {
        Ok(Item::CloseVariation)
    } else if let Some(board) = text.strip_prefix('@').and_then(board) {
        Ok(Item::Action(Action::Measure(board?)))
    } else if let Some(label) = text.strip_suffix('.') {
        number(label).map(|_| Item::Label).ok_or(RecordFault::NotAMove)
    } else if let Some(note) = enclosed(text, '[', ']') {
        only(note, "|").map(|()| Item::LoopNote)
    } else if let Some(result) = enclosed(text, '{', '}') {
        only(result, "XOxo=-–—−－./½").map(|()| Item::Result)
    } else if let Some(claim) = text.strip_prefix('!') {
        mark_in_square(claim).map(|(mark, square)| Item::Consequence(mark, square))
    } else if let Some((chooser, choice)) = text.split_once('@') {
        if chooser.is_empty() {
            return Ok(Item::Action(Action::Collapse(square(choice)?)));
        }
        named_mark(chooser)?;
        mark_in_square(choice).map(|(mark, square)| Item::Choice(mark, square))
    } else if let Some((mark, squares)) = text.split_once('+') {
        let squares = enclosed(squares, '(', ')').and_then(|inner| inner.split_once(COMMAS));
        let (a, b) = squares.ok_or(RecordFault::NotAMove)?;
        Ok(Item::Placement(named_mark(mark)?, square(a)?, square(b)?))
    } else if let Some((a, b)) = text.split_once(DASHES) {
        Ok(Item::Action(Action::Spooky(square(a)?, square(b)?)))
    } else {
        Ok(Item::Action(Action::Classic(square(text)?)))
    }
}

/// The number that some digits spell. One too large to hold becomes `usize::MAX`, so that it is
/// refused for being out of range.
pub(super) fn number(text: &str) -> Option<usize> {
    let append = |number: usize, c| Some(number.saturating_mul(10).saturating_add(digit(c)?));
    text.chars().try_fold(0, append).filter(|_| !text.is_empty())
}

fn square(text: &str) -> Result<Square, RecordFault> {
    let number = number(text.trim()).ok_or(RecordFault::NotAMove)?;
    Square::from_number(number).ok_or(IllegalAction::NoSuchSquare.into())
}

/// The board that a text such as `X-O-XO--X` spells. None if the text does not look like a board.
fn board(text: &str) -> Option<Result<WaveBoard, RecordFault>> {
    // Phones and word processors turn two hyphens into one long dash.
    let has_joined_dashes = text.chars().count() < WaveBoard::AREA;
    let mut marks = Vec::new();
    for c in text.chars() {
        match c {
            'X' | 'x' | '×' => marks.push(Some(Player::X)),
            'O' | 'o' => marks.push(Some(Player::O)),
            '—' | '–' if has_joined_dashes => marks.extend([None, None]),
            _ if DASHES.contains(&c) || ['.', '_'].contains(&c) => marks.push(None),
            _ => return None,
        }
    }
    let squares = WaveBoard::squares().zip(&marks);
    let board = squares.fold(WaveBoard::default(), |board, (at, &mark)| board.with(at, mark));
    match marks.len() {
        // `@X` names the 24th square by its letter.
        0 | 1 => None,
        WaveBoard::AREA => Some(Ok(board)),
        _ => Some(Err(IllegalAction::NeedsBoard.into())),
    }
}

fn named_mark(text: &str) -> Result<NamedMark, RecordFault> {
    let (player, digits) = match text.split_at_checked(1) {
        Some(("X" | "x", digits)) => (Player::X, digits),
        Some(("O" | "o", digits)) => (Player::O, digits),
        _ => return Err(RecordFault::NotAMove),
    };
    Ok(NamedMark { player, subscript: number(digits).ok_or(RecordFault::NotAMove)? })
}

fn mark_in_square(text: &str) -> Result<(NamedMark, Square), RecordFault> {
    let parts = text.strip_suffix(')').and_then(|open| open.split_once('('));
    let (mark, at) = parts.ok_or(RecordFault::NotAMove)?;
    Ok((named_mark(mark)?, square(at)?))
}

fn enclosed(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// Checks that a note holds only digits, commas, spaces and the `allowed` characters.
fn only(text: &str, allowed: &str) -> Result<(), RecordFault> {
    let fits = text.chars().all(|c| {
        c.is_whitespace() || digit(c).is_some() || COMMAS.contains(&c) || allowed.contains(c)
    });
    if fits { Ok(()) } else { Err(RecordFault::NotAMove) }
}
