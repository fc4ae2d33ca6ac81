use super::tokens::Token;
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
    /// Its column in characters, from 1. In a share link, it counts from the decoded record's start.
    pub column: usize,
    /// The cause.
    pub fault: RecordFault,
}

impl RecordError {
    pub(super) fn new(token: Token<'_>, fault: impl Into<RecordFault>) -> Self {
        let mut chars = token.text.chars().map(|c| match c {
            _ if c.is_control() && c.is_whitespace() => ' ',
            _ if c.is_control() => char::REPLACEMENT_CHARACTER,
            _ => c,
        });
        let mut quoted: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
        quoted.extend(chars.next().map(|_| '…'));
        let (line, column) = token.place();
        Self { token: quoted, line, column, fault: fault.into() }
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
    /// A word in the setup is not a variant, a size, a line length or `chance`.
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
}
