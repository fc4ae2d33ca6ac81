//! Reading records. `paste` finds the record in a text: past comments (`source`), in a share link
//! (`link`, `chat`) or as a tournament file (`psq`). It is cut into tokens (`tokens`), and understood
//! as a setup (`header`) and items (`item`, `letters`), which are played one by one (`reader`).
//!
//! A token is a slice of the text that it came from (`slices`), which is how a refusal finds its place.

mod chat;
mod error;
mod header;
mod item;
mod letters;
mod link;
mod paste;
mod psq;
mod reader;
mod slices;
mod source;
mod tokens;

use std::str::FromStr;

pub use error::{RecordError, RecordFault};
pub use link::link_checksum;
pub use paste::{is_blank_paste, link_in};
pub use psq::is_psq;
pub use source::is_blank_record;

use crate::{Action, Game, Tree};
use error::Refusal;
use item::Item;

/// The longest text that is read as one record: 1 MiB.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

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
            Ok(Item::Action(action)) => return Ok(action.canonical()),
            Ok(_) => RecordFault::NotAMove,
            Err(fault) => fault,
        };
        Err(Refusal::new(token, fault).within(text))
    }
}
