//! Whole lines of a longer text, and the questions that tell whether they start a record.

use std::iter;

use super::error::Refusal;
use super::item::{self, Item, number};
use super::slices::{first_line, offset_in};
use super::source::{self, Fragments};
use super::tokens::Tokens;
use super::{MAX_RECORD_BYTES, RecordError, RecordFault, chat, header, letters};
use crate::{Game, Phase, Setup, Tree};

/// One or more whole lines of a text.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    /// The number of the first line in the whole text, from 1.
    pub(super) line: usize,
    pub(super) text: &'a str,
}

impl<'a> Span<'a> {
    /// Its lines, without those that hold only comments and separators.
    pub(super) fn lines(self) -> impl Iterator<Item = Self> {
        let rests = iter::successors(Some(self.text), |rest| {
            let line_end = &rest[first_line(rest).len()..];
            line_end.strip_prefix("\r\n").or_else(|| line_end.get(1..))
        });
        (self.line..).zip(rests).map(|(line, rest)| Self { line, text: first_line(rest) }).filter(
            |line| line.is_too_long() || Tokens::new(&line.without_comments()).next().is_some(),
        )
    }

    pub(super) fn is_too_long(self) -> bool {
        self.text.len() > MAX_RECORD_BYTES
    }

    /// The part from the start of `first` to the end of `last`, which both lie in this span.
    pub(super) fn part(self, first: Self, last: Self) -> Self {
        let end = offset_in(self.text, last.text) + last.text.len();
        Self { line: first.line, text: &self.text[offset_in(self.text, first.text)..end] }
    }

    /// Reads it as one record. An error's line counts in the whole text.
    pub(super) fn read(self) -> Result<Tree, RecordError> {
        self.text.parse().map_err(|error| self.placed(error))
    }

    /// An error that quotes its first token.
    pub(super) fn refuse(self, fault: RecordFault) -> RecordError {
        let text = source::without_byte_order_mark(self.text);
        let token = Tokens::new(text).next().unwrap_or(text);
        self.placed(Refusal::new(token, fault).within(text))
    }

    pub(super) fn is_game(self) -> bool {
        self.text.parse::<Game>().is_ok()
    }

    pub(super) fn is_finished_game(self) -> bool {
        self.text.parse::<Game>().is_ok_and(|game| game.position().phase() == Phase::Over)
    }

    /// Whether it starts with a setup, even a damaged one.
    pub(super) fn has_setup(self) -> bool {
        header::is_attempted(&self.without_comments())
    }

    pub(super) fn has_colon(self) -> bool {
        self.without_comments().contains(':')
    }

    /// Whether it holds only words of a setup, whose colon may follow on the next line.
    pub(super) fn is_unfinished_setup(self) -> bool {
        Tokens::new(&self.without_comments()).all(header::is_part)
    }

    /// Whether its setup gives a part twice, as two setups in a row do.
    pub(super) fn repeats_setup(self) -> bool {
        self.read().is_err_and(|error| error.fault == RecordFault::RepeatedSetupPart)
    }

    pub(super) fn has_link(self) -> bool {
        chat::game_links(&self.without_comments()).is_some()
    }

    /// Whether it is a link and nothing else.
    pub(super) fn is_link(self) -> bool {
        self.has_link() && self.without_comments().split_whitespace().count() == 1
    }

    /// Whether it starts with a word in no notation, as a heading or a remark does.
    pub(super) fn is_prose(self) -> bool {
        Tokens::new(&self.without_comments()).next().is_some_and(|token| {
            item::parse(token).is_err_and(|fault| fault == RecordFault::NotAMove)
                && letters::parse(token, Setup::default()).is_err()
                && letters::coordinate(token).is_none()
        })
    }

    /// Whether it holds one action, with or without a move label.
    pub(super) fn is_single_action(self) -> bool {
        let is_label = |token: &&str| matches!(item::parse(token), Ok(Item::Label));
        let text = self.without_comments();
        !self.is_prose() && Tokens::new(&text).filter(|token| !is_label(token)).nth(1).is_none()
    }

    /// Whether it starts with a move label that no game starts with: `2.` or higher.
    pub(super) fn has_later_label(self) -> bool {
        let text = self.without_comments();
        let label = Tokens::new(&text).next().and_then(|token| token.strip_suffix('.'));
        label.and_then(number).is_some_and(|label| label > 1)
    }

    fn without_comments(self) -> String {
        source::plain(self.text, Fragments::StartingALine)
    }

    fn placed(self, error: RecordError) -> RecordError {
        RecordError { line: error.line + self.line - 1, ..error }
    }
}
