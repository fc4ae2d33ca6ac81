use super::letters::LETTERS;
use super::slices::offset_in;
use super::tokens::Tokens;
use crate::tree::MAX_NESTING;
use crate::{IllegalAction, Mark, Player, SetupError, Square};

const MAX_QUOTED_CHARS: usize = 40;

/// A refused record: the token at fault, where it stands, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{token}\" at line {line}, column {column}: {fault}")]
#[non_exhaustive]
pub struct RecordError {
    /// The token, cut short if long, with control characters replaced so that it is safe to print.
    pub token: String,
    /// Its line, from 1.
    pub line: usize,
    /// Its column in characters, from 1. Both count in the text as given, even inside a share link.
    pub column: usize,
    /// The cause.
    pub fault: RecordFault,
}

/// A [`RecordError`] whose line and column are not yet worked out.
pub(super) struct Refusal<'a> {
    pub(super) token: &'a str,
    fault: RecordFault,
}

impl<'a> Refusal<'a> {
    pub(super) fn new(token: &'a str, fault: impl Into<RecordFault>) -> Self {
        Self { token, fault: fault.into() }
    }

    /// Blames a character that could not be decoded, if the record has one. It may have been a dash
    /// or a space, and so be what made a sound token near it fail.
    pub(super) fn or_undecoded(self, record: &'a str) -> Self {
        let undecoded =
            Tokens::new(record).find(|token| token.contains(char::REPLACEMENT_CHARACTER));
        undecoded.map_or(self, |token| Self::new(token, RecordFault::InvalidUnicode))
    }

    /// The error for a token that is a slice of `text`.
    pub(super) fn within(self, text: &str) -> RecordError {
        let offset = offset_in(text, self.token);
        self.at(text, offset)
    }

    /// The error for a token that is written at a byte offset of `text`.
    pub(super) fn at(self, text: &str, offset: usize) -> RecordError {
        let mut chars = self.token.chars().map(|c| match c {
            _ if c.is_control() && c.is_whitespace() => ' ',
            _ if c.is_control() => char::REPLACEMENT_CHARACTER,
            _ => c,
        });
        let mut token: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
        token.extend(chars.next().map(|_| '…'));
        let (mut line, mut column) = (1, 1);
        for (_, c) in text.char_indices().take_while(|&(at, _)| at < offset) {
            (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        RecordError { token, line, column, fault: self.fault }
    }
}

/// Why a token was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFault {
    /// The text is longer than [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES).
    #[error("the record is too long (over 1 MiB)")]
    TooLong,
    /// The token is in no known notation.
    #[error("not a move")]
    NotAMove,
    /// A word in the setup is not a variant, a size, a line length, a level or `chance`.
    #[error("not part of a setup such as \"classic 7x6 k4:\"")]
    NotASetupPart,
    /// The setup gives one of its parts twice.
    #[error("the setup gives this twice")]
    RepeatedSetupPart,
    /// The setup is not followed by a colon.
    #[error("a setup must end with a colon")]
    MissingColon,
    /// The setup is outside the limits.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The action breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalAction),
    /// A placement in Goff's notation names the wrong player. This is the right one.
    #[error("it is {0}'s move")]
    WrongPlayer(Player),
    /// A placement in Goff's notation has the wrong number. This is the right one.
    #[error("it is move {0}")]
    WrongNumber(u16),
    /// A collapse in Goff's notation names a mark that is not on the loop.
    #[error("that mark is not on the loop")]
    NotOnLoop,
    /// A collapse in Goff's notation puts a mark in neither of its squares.
    #[error("{0} is not in square {1}")]
    NotInSquare(Mark, Square),
    /// A `!` item names a mark that did not land in the collapse before it.
    #[error("that mark does not land in this collapse")]
    DoesNotLand,
    /// A `!` item puts a mark in the wrong square.
    #[error("{mark} lands in square {actual}, not {claimed}")]
    LandsElsewhere {
        /// The mark.
        mark: Mark,
        /// Where it lands.
        actual: Square,
        /// Where the record says that it lands.
        claimed: Square,
    },
    /// Something follows a result such as `{X=1, O=0}`.
    #[error("nothing may follow the result")]
    AfterResult,
    /// A `(` has no action before it in its own line.
    #[error("a variation must follow the action that it replaces")]
    NothingToVary,
    /// A pair of brackets holds no action.
    #[error("the variation is empty")]
    EmptyVariation,
    /// A `(` has no `)`.
    #[error("a variation is not closed")]
    UnclosedVariation,
    /// A `)` has no `(`.
    #[error("there is no variation to close")]
    NoVariation,
    /// Variations lie more than 100 deep.
    #[error("variations nest more than {MAX_NESTING} deep")]
    NestedTooDeep,
    /// A line that is to join a [`Tree`](crate::Tree) has another setup.
    #[error("the games are on different boards")]
    AnotherSetup,
    /// A link does not match its checksum.
    #[error("the link is cut short or changed")]
    BrokenLink,
    /// A text has links that differ, and so no one game. The token is the second.
    #[error("the text has two different links")]
    TwoLinks,
    /// Moves follow a link on a later line, where they may be chat.
    #[error("this may be a move or chat (put it on the link's line, or remove it)")]
    MovesAfterLink,
    /// Lines with no setup are each a legal game, and are also legal as one game.
    #[error(
        "these lines may be one game or several (put one game on one line, or start each game \
         with a setup such as \"3x3:\")"
    )]
    OneGameOrSeveral,
    /// A text that is read as one record holds a second `.psq` game.
    #[error("a second game starts here")]
    SecondGame,
    /// The text is in the Smart Game Format.
    #[error("SGF is not read (save the game as .psq, or type its moves like \"h8 i9\")")]
    Sgf,
    /// A text has more than [`MAX_RECORDS`](crate::MAX_RECORDS) records.
    #[error("the text has too many records (over 100,000)")]
    TooManyRecords,
    /// The token holds U+FFFD, which a decoder leaves for bytes that it can't read.
    #[error("invalid Unicode")]
    InvalidUnicode,
    /// A quantum square is named by a letter on a board with more squares than there are letters.
    #[error("letters name squares only on boards of up to {LETTERS} squares")]
    TooManySquaresForLetters,
    /// A coordinate such as `h8` is used on a board with more columns than there are letters.
    #[error("letters name columns only on boards of up to {LETTERS} columns")]
    TooManyColumnsForLetters,
}
