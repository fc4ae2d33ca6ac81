//! The facts about a game that belong to neither a path nor a seat.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::arena::Reading;
use crate::clock::Stopwatch;
use crate::coin::Coin;
use crate::{ArenaTerms, Holder, Side, TimeControl, Toggle};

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
    pub(crate) clock: Option<TimeControl>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stopwatch: Option<Stopwatch>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) coin: Coin,
    /// Who has the inviter's seat, if it has been handed out again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) host: Option<Holder>,
    /// Who has the seat that the invitation offers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) guest: Option<Holder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) live: Option<Live>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) arena: Option<ArenaTerms>,
    /// The clocks of an arena's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reading: Option<Reading>,
}

/// Whom the person who holds a copy plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
    /// Someone far away: by links, live, or in an arena.
    Friend,
}

/// A kind and its fields, as an [`Opponent`] or a seat of version 2 is written.
#[derive(Deserialize)]
pub(crate) struct Tagged {
    pub(crate) kind: String,
    pub(crate) level: Option<BotLevel>,
}

// Serde's own reader of a tagged enum would bring a second deserializer into the page's download.
impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Tagged { kind, level } = Tagged::deserialize(deserializer)?;
        match (kind.as_str(), level) {
            ("here", _) => Ok(Self::Here),
            ("bot", Some(level)) => Ok(Self::Bot { level }),
            ("friend", _) => Ok(Self::Friend),
            _ => Err(D::Error::unknown_variant(&kind, &["here", "bot", "friend"])),
        }
    }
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

/// What a game needs to be played over relays. It is secret, so a plain export leaves it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Live {
    /// What the invitation's link holds.
    pub invitation: Invitation,
    /// The private keys that this copy holds, by their public keys. Usually there is one.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub keys: BTreeMap<String, String>,
    /// On from when a seat is moved to this device until a relay has handed over the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loading: Toggle,
    /// The secret from a link to a seat that was handed out again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
    /// The counter in the latest message of this seat's that a relay has taken.
    #[serde(default, rename = "postedCounter")]
    pub posted: u32,
    /// The ID of the rematch, once it has been made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
    /// The link of the invitation that the host has made in place of this one.
    #[serde(default, rename = "replacedBy", skip_serializing_if = "Option::is_none")]
    pub replaced_by: Option<String>,
}

impl Live {
    /// A game that has only its invitation, and no key.
    pub fn new(invitation: Invitation) -> Self {
        let (keys, loading) = Default::default();
        Self { invitation, keys, loading, ticket: None, posted: 0, next: None, replaced_by: None }
    }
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
    /// The time that each player has, if that is limited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
