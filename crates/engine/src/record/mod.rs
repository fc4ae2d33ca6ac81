//! Reading records: text is cleaned (`source`, `link`), cut into tokens (`tokens`), and understood
//! as a setup (`header`) and items (`item`), which are played one by one (`reader`).

mod error;
mod header;
mod item;
mod link;
mod reader;
mod source;
mod tokens;

use std::str::FromStr;

pub use error::{RecordError, RecordFault};
pub use link::link_checksum;
pub use source::is_blank_record;

use crate::{Action, Game, Tree};
use item::Item;
use tokens::{Token, Tokens};

/// The longest text that is read as one record: 1 MiB.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// A record's main line, and all its lines.
fn read(text: &str) -> Result<(Game, Tree), RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::new(Token::whole(text), RecordFault::TooLong));
    }
    let source = source::clean(text)?;
    let mut tokens = Tokens::new(&source);
    reader::read(header::read(&mut tokens)?, tokens)
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        read(text).map(|(game, _)| game)
    }
}

impl FromStr for Tree {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        read(text).map(|(_, tree)| tree)
    }
}

impl FromStr for Action {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let token = Token::whole(text);
        match item::parse(token.text) {
            Ok(Item::Action(action)) => Ok(action.canonical()),
            Ok(_) => Err(RecordError::new(token, RecordFault::NotAMove)),
            Err(fault) => Err(RecordError::new(token, fault)),
        }
    }
}
