//! A game between people, of which tabs, exports, links and relays each hold a copy.
//!
//! A [`Game`] holds only facts: the paths that were played or tried, and what each seat has said.
//! Where the game stands and how it ended are derived from them. [`Game::merge`] unites the facts of
//! two copies, and gives the same game in any order and however often.
//!
//! ```
//! use qttt_model::{Game, NewGame, Side};
//!
//! let mut home = Game::new(NewGame::for_two("id", "classic: 1 4 2 5"))?;
//! let mut away = home.clone();
//! home.play(home.head(), "3".parse()?)?;
//! away.resign(Side::X);
//!
//! // A win on the board stands before a resignation that crossed it.
//! away.merge(&home)?;
//! assert_eq!(away.result().and_then(|result| result.winner), Some(Side::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod arena;
mod clock;
mod coin;
mod copy;
mod error;
mod facts;
mod game;
mod hash;
mod link;
mod live;
mod merge;
mod offers;
mod paths;
mod result;
mod seat;
mod side;
mod summary;
mod toggle;
mod version2;

pub use arena::{ArenaTerms, FIRST_MOVE_MILLIS, Report, Ruling, Submission};
pub use clock::{CLAIM_GRACE_MILLIS, ClockView, TimeControl};
pub use coin::{CoinFault, Flip};
pub use error::Error;
pub use facts::{BotLevel, Invitation, Live, Opponent};
pub use game::{Game, NewGame};
pub use link::TurnLink;
pub use live::{Delivery, Holder, HolderStatus, LiveView, Message, SignedMessage};
pub use offers::{EndedOffer, PendingOffer};
pub use paths::NodeData;
pub use result::{EndedBy, Ending};
pub use seat::{Offer, OfferAnswer, OfferKind, SeatState};
pub use side::{BySide, Side};
pub use summary::{LiveStatus, Seat, Summary};
pub use toggle::Toggle;

/// Runs the examples of the engine's manual as doc tests. They are here because this crate is never
/// packaged, and a package can't hold a file from outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
