//! The facts about a game that belong to neither a path nor a seat.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Side, Toggle};

/// Times are in milliseconds since 1970. They date a game in a list, and never settle a conflict.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts {
    pub(crate) opponent: Opponent,
    /// The side of the person who holds this copy. A spectator has none, and of two players at one
    /// screen it is X.
    pub(crate) side: Option<Side>,
    pub(crate) started: u64,
    pub(crate) changed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ended: Option<u64>,
    /// False for a game that was over when it came, or that the bot joined in the middle.
    pub(crate) scored: bool,
    /// Whether a move was undone at this screen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) took_back: bool,
    /// The number of takebacks that two friends have agreed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) round: u32,
    /// Whether a link has told of an agreed draw. In live play, the offer and its answer tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) draw_agreed: bool,
    /// Whether the moves travel by links. A live game may go over to them, and back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by_links: Toggle,
    /// `by_links` and this seat's counter, as they were when it last sent a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) link_sent: Option<(Toggle, u32)>,
    /// In a rematch, the ID of the first game against the same friend.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<String>,
    /// The comment on an imported record, which tells who played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) guest: Option<Guest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) live: Option<Live>,
}

/// Whom the person who holds a copy plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Opponent {
    /// Another person at the same screen.
    #[default]
    Here,
    /// The bot.
    Bot {
        /// Its strength.
        level: BotLevel,
    },
    /// A friend far away, by links or live.
    Friend,
}

/// The bots that the page offers, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BotLevel {
    Easy,
    Normal,
    Hard,
    Best,
}

/// Who has the seat that an invitation offers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guest {
    /// How sure that is.
    pub status: GuestStatus,
    /// Their public key.
    pub key: String,
}

/// The steps by which a visitor becomes the guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GuestStatus {
    /// They have opened the invitation, and send nothing until a relay shows that the seat is free.
    Arriving,
    /// They have asked for the seat.
    Claimed,
    /// The host has given it to them.
    Confirmed,
}

/// What a game needs to be played over relays. It is secret, so a plain export leaves it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Live {
    /// What the invitation's link holds.
    pub invitation: Invitation,
    /// The private keys that this copy holds, by their public keys. Usually there is one.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub keys: BTreeMap<String, String>,
    /// The latest message of this seat's that a relay has taken.
    #[serde(default)]
    pub posted: Posted,
    /// The ID of the rematch, once it has been made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

/// What leads to a live game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Invitation {
    /// Whoever knows it can read the game.
    pub secret: String,
    /// The public key of the player who invites.
    pub host: String,
    /// The guest's side.
    pub side: Side,
    /// The record of the empty board.
    pub setup: String,
    /// The addresses of the game's relays.
    pub relays: Vec<String>,
}

/// Names a message that a relay has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Posted {
    /// The seat's counter in it.
    pub counter: u32,
    /// Its time in seconds. A relay replaces it only with a message that has a later one.
    pub time: u32,
}

impl Posted {
    pub(crate) fn merge(&mut self, other: Self) {
        self.counter = self.counter.max(other.counter);
        self.time = self.time.max(other.time);
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
