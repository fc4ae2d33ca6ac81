//! Reads records.
//!
//! | Step | Modules |
//! |---|---|
//! | Cut a text of several games into records | `list`, `span` |
//! | Find the record in its text: without comments, in a link, or as a `.psq` file | `paste`, `source`, `link`, `chat`, `psq` |
//! | Cut it into tokens | `tokens` |
//! | Parse the setup and each token after it | `header`, `item`, `letters` |
//! | Play the actions | `reader` |
//!
//! A token is a slice of the text that it came from, so an error can work out its line and column.

mod chat;
mod error;
mod header;
mod item;
mod letters;
mod link;
mod list;
mod paste;
mod psq;
mod reader;
mod slices;
mod source;
mod span;
mod tokens;

use std::str::FromStr;

pub use error::{RecordError, RecordFault};
pub use link::link_checksum;
pub use list::{RecordEntry, read_records};
pub use paste::link_in;
pub use psq::is_psq;
pub use source::is_blank_record;

use crate::{Action, Game, Tree};
use error::Refusal;
use item::Item;

/// The longest text that is read as one record: 1 MiB.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// The most records that [`read_records`] takes from one text.
pub const MAX_RECORDS: usize = 100_000;

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        paste::read(text).lines.map(|(game, _)| game)
    }
}

impl FromStr for Tree {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        paste::read(text).lines.map(|(_, tree)| tree)
    }
}

impl FromStr for Action {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let token = text.trim();
        let fault = match item::parse(token) {
            Ok(Item::Action(action)) => return Ok(action),
            Ok(_) => RecordFault::NotAMove,
            Err(fault) => fault,
        };
        Err(Refusal::new(token, fault).within(text))
    }
}
