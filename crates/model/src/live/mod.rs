//! Live play: what a seat says over the relays, and how far that has got.

mod holders;
mod message;
mod receive;

use serde::Serialize;

pub use holders::{Holder, HolderStatus};
pub use message::{Message, SignedMessage};

use crate::{BySide, EndedOffer, Game, Invitation, OfferKind, PendingOffer, Side};

/// What the page needs to connect a game, and to show how it is going.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LiveView {
    /// What leads to the game.
    pub invitation: Invitation,
    /// The side of the person here, if they hold its key.
    pub side: Option<Side>,
    /// That key.
    pub private_key: Option<String>,
    /// Who has each seat.
    #[cfg_attr(feature = "typescript", tsify(type = "BySide<Holder | undefined>"))]
    pub holders: BySide<Option<Holder>>,
    /// The secret for the link to the friend's seat, while that has been handed out again.
    pub ticket: Option<String>,
    /// The counter in the latest message of this seat's that a relay has taken.
    pub posted: u32,
    /// How far this seat's latest move or ending has got, until the friend answers it.
    pub delivery: Option<Delivery>,
    /// Whether there would be a link to send, if the game went by links.
    pub owes_link: bool,
    /// The offer that waits for an answer.
    pub offer: Option<PendingOffer>,
    /// An offer that the friend has just declined or withdrawn.
    pub ended_offer: Option<EndedOffer>,
    /// The offers that this seat may make.
    pub can_offer: Vec<OfferKind>,
    /// Each side's public key for the rematch, once one is agreed.
    pub rematch: Option<BySide<String>>,
    /// The ID of the rematch, once it has been made.
    pub next: Option<String>,
    /// The link of the invitation that has been made in place of this one.
    pub replaced_by: Option<String>,
}

/// How far a message has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    /// No relay has it.
    Unsent,
    /// A relay has it.
    Posted,
    /// The friend has it.
    Delivered,
}

impl Game {
    /// The side of the person who holds this copy, unless they are watching.
    pub fn side(&self) -> Option<Side> {
        self.facts.side.or_else(|| self.side_with_key())
    }

    /// Has this seat say where the game stands. In a game by links, only sending a link does that.
    ///
    /// Tells whether the friend needs to hear that, as they do not a mere receipt.
    pub fn announce(&mut self) -> bool {
        let Some(side) = self.side().filter(|_| self.is_live()) else { return false };
        let has_acted = self.acts_between(side, self.head, self.seats[side].path);
        let counter = self.seats[side].counter;
        self.prepare_coin("");
        self.accept_crossed_rematch(side);
        let has_said_more = self.seats[side].counter > counter;
        self.say(side, |_| {});
        // Against the clock, a receipt starts the friend's count of this player's time.
        has_acted || has_said_more || self.facts.clock.is_some()
    }

    /// Notes that a relay has taken the message of this seat's with that counter.
    pub fn note_posted(&mut self, counter: u32) {
        if let Some(live) = &mut self.facts.live {
            live.posted = live.posted.max(counter);
        }
    }

    /// Sets what the person here is called.
    pub fn rename(&mut self, name: String) {
        if let Some(side) = self.side() {
            self.say(side, |seat| seat.name = name);
        }
    }

    /// Sends whoever opens this game's invitation on to another, unless someone has come already.
    pub fn replace_invitation(&mut self, link: String) {
        let is_unused = self.is_inviting() && self.ticket().is_none();
        let Some(side) = self.side().filter(|_| is_unused) else { return };
        self.seats[side].counter = self.seats[side].counter.saturating_add(1);
        if let Some(live) = &mut self.facts.live {
            live.replaced_by = Some(link);
        }
    }

    /// How the game is going on its relays, if it has any.
    pub fn live_view(&self) -> Option<LiveView> {
        let live = self.facts.live.as_ref()?;
        let side = self.side().filter(|&side| self.private_key(side).is_some());
        let kinds = [OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch];
        Some(LiveView {
            invitation: live.invitation.clone(),
            side,
            private_key: side.and_then(|side| self.private_key(side)).cloned(),
            holders: BySide::from_fn(|side| self.holder(side)),
            ticket: self.ticket(),
            posted: live.posted,
            delivery: side.and_then(|side| self.delivery(side)),
            owes_link: self.owes_link(),
            offer: self.pending_offer(),
            ended_offer: self.ended_offer(),
            can_offer: kinds.into_iter().filter(|&kind| self.can_offer(kind)).collect(),
            rematch: self.agreed_rematch(),
            next: live.next.clone(),
            replaced_by: live.replaced_by.clone().filter(|_| !self.is_full()),
        })
    }

    /// Whether the game is played or watched over relays. A player without their key can't do that.
    pub(crate) fn is_live(&self) -> bool {
        let can_post = |side| self.private_key(side).is_some() && !self.facts.by_links.is_on();
        self.facts.live.is_some() && self.side().is_none_or(can_post)
    }

    /// Whether the relays have all that a seat has to say.
    pub(crate) fn is_posted(&self, side: Side) -> bool {
        let posted = self.facts.live.as_ref().map_or(0, |live| live.posted);
        posted >= self.seats[side].counter && !self.has_news(side)
    }

    /// Whether a seat has said that it has the game as far as it stands here.
    pub(crate) fn has_receipt_from(&self, side: Side) -> bool {
        let seat = &self.seats[side];
        seat.round == self.facts.round && self.tree().continues(seat.path, self.head)
    }

    fn delivery(&self, side: Side) -> Option<Delivery> {
        let moved = self.tree()[self.head].turn().is_some_and(|turn| side == turn.player.into());
        let ended = self.seats[side].resigned || self.has_declared_timeout(side, self.head);
        let has_all =
            self.has_receipt_from(side.other()) && (self.seats[side.other()].over || !ended);
        (moved || ended).then(|| match has_all {
            true => Delivery::Delivered,
            false if self.is_posted(side) => Delivery::Posted,
            false => Delivery::Unsent,
        })
    }
}
