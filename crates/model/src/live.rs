//! Live play. A message is a small copy of the game, as one seat has it.
//!
//! Unlike a link, a message is signed. So it is merged only if it claims nothing for the other seat
//! that the other seat has not said itself.

use qttt_engine::{self as engine, ROOT};
use serde::{Deserialize, Serialize};

use crate::facts::{Facts, is_default};
use crate::paths::Paths;
use crate::{
    BySide, Game, Guest, GuestStatus, Invitation, OfferKind, PendingOffer, Posted, SeatState, Side,
    Toggle,
};

/// What a seat posts to the relays. Each one makes its earlier ones needless.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    /// All that the seat has said.
    #[serde(flatten)]
    pub state: SeatState<String>,
    /// In the host's message, the public key that has been given the other seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    /// Whether the game has gone over to links.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_links: Toggle,
}

/// A message whose signature has been checked.
#[derive(Clone, Debug, Deserialize)]
pub struct SignedMessage {
    /// The public key that signed it.
    pub author: String,
    /// What it says.
    pub message: Message,
}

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
    /// Who has the other seat than the host's.
    pub guest: Option<Guest>,
    /// The latest message of this seat's that a relay has taken.
    pub posted: Posted,
    /// How far this seat's latest move or resignation has got, until the friend answers it.
    pub delivery: Option<Delivery>,
    /// The offer that waits for an answer.
    pub offer: Option<PendingOffer>,
    /// This seat's offer, if it has just been turned down.
    pub declined: Option<OfferKind>,
    /// The offers that this seat may make.
    pub can_offer: Vec<OfferKind>,
    /// Each side's public key for a rematch, if it wants one.
    pub rematch: BySide<Option<String>>,
    /// The ID of the rematch, once it has been made.
    pub next: Option<String>,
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
    pub fn announce(&mut self) {
        if let Some(side) = self.side().filter(|_| self.is_live()) {
            self.say(side, |_| {});
        }
    }

    /// What this seat should have on the relays. A visitor posts nothing until the seat is seen to be
    /// free.
    pub fn message(&self) -> Option<Message> {
        let side = self.side().filter(|&side| self.private_key(side).is_some())?;
        let guest = self.facts.guest.as_ref();
        let is_host = Some(side) == self.host_side();
        (is_host || guest?.status != GuestStatus::Arriving).then(|| Message {
            state: self.seats[side].with_path(self.record(self.seats[side].path)),
            guest: guest.filter(|_| is_host && self.is_full()).map(|guest| guest.key.clone()),
            by_links: self.facts.by_links,
        })
    }

    /// Merges what it can of the latest message from each author. One that doesn't fit is passed
    /// over, and may fit when it is given again with a later message of the other seat's.
    pub fn receive(&mut self, messages: &[SignedMessage]) {
        // The host's message may settle who the guest is, and the guest's may then vouch for the
        // moves in the host's. So each gets a second turn.
        for signed in messages.iter().chain(messages) {
            self.receive_one(signed, messages);
        }
    }

    /// Claims the guest's seat, once a relay has shown that nobody else has.
    pub fn claim_seat(&mut self) {
        if let Some(guest) = &mut self.facts.guest {
            guest.status = guest.status.max(GuestStatus::Claimed);
        }
    }

    /// Notes that a relay has taken a message of this seat's.
    pub fn note_posted(&mut self, posted: Posted) {
        if let Some(live) = &mut self.facts.live {
            live.posted.merge(posted);
        }
    }

    /// Sets what the person here is called.
    pub fn rename(&mut self, name: String) {
        if let Some(side) = self.side() {
            self.say(side, |seat| seat.name = name);
        }
    }

    /// Offers or accepts a rematch, which this seat will play under that public key.
    pub fn want_rematch(&mut self, public_key: String) {
        if let Some(side) = self.side().filter(|_| self.result().is_some() && self.is_full()) {
            self.say(side, |seat| _ = seat.rematch.get_or_insert(public_key));
        }
    }

    /// Notes the ID of the rematch that has been made.
    pub fn note_rematch(&mut self, id: String) {
        if let Some(live) = &mut self.facts.live {
            live.next = Some(id);
        }
    }

    /// How the game is going on its relays, if it has any.
    pub fn live_view(&self) -> Option<LiveView> {
        let live = self.facts.live.as_ref()?;
        let side = self.side().filter(|&side| self.private_key(side).is_some());
        let kinds = [OfferKind::Draw, OfferKind::Takeback];
        Some(LiveView {
            invitation: live.invitation.clone(),
            side,
            private_key: side.and_then(|side| self.private_key(side)).cloned(),
            guest: self.facts.guest.clone(),
            posted: live.posted,
            delivery: side.and_then(|side| self.delivery(side)),
            offer: self.pending_offer(),
            declined: self.declined_offer(),
            can_offer: kinds.into_iter().filter(|&kind| self.can_offer(kind)).collect(),
            rematch: BySide::from_fn(|side| self.seats[side].rematch.clone()),
            next: live.next.clone(),
        })
    }

    /// Whether the game is played or watched over relays. A player without their key can't do that.
    pub(crate) fn is_live(&self) -> bool {
        let can_post = |side| self.private_key(side).is_some() && !self.facts.by_links.is_on();
        self.facts.live.is_some() && self.side().is_none_or(can_post)
    }

    /// Whether the host has given the other seat to someone.
    pub(crate) fn is_full(&self) -> bool {
        self.facts.guest.as_ref().is_some_and(|guest| guest.status == GuestStatus::Confirmed)
    }

    /// Whether the relays have all that a seat has to say.
    pub(crate) fn is_posted(&self, side: Side) -> bool {
        let posted = self.facts.live.as_ref().map_or(0, |live| live.posted.counter);
        posted >= self.seats[side].counter && !self.has_news(side)
    }

    pub(crate) fn host_side(&self) -> Option<Side> {
        self.facts.live.as_ref().map(|live| live.invitation.side.other())
    }

    pub(crate) fn side_with_key(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.private_key(side).is_some())
    }

    pub(crate) fn private_key(&self, side: Side) -> Option<&String> {
        let live = self.facts.live.as_ref()?;
        let is_guest = side == live.invitation.side;
        let public = if is_guest { &self.facts.guest.as_ref()?.key } else { &live.invitation.host };
        live.keys.get(public)
    }

    fn delivery(&self, side: Side) -> Option<Delivery> {
        let (mine, theirs) = (&self.seats[side], &self.seats[side.other()]);
        let moved = self.tree()[self.head].turn().is_some_and(|turn| side == turn.player.into());
        let has_path = (theirs.round, theirs.path) == (self.facts.round, self.head);
        (moved || mine.resigned).then(|| match has_path && (theirs.over || !mine.resigned) {
            true => Delivery::Delivered,
            false if self.is_posted(side) => Delivery::Posted,
            false => Delivery::Unsent,
        })
    }

    fn receive_one(&mut self, signed: &SignedMessage, all: &[SignedMessage]) -> Option<()> {
        let (side, mut copy) = self.copy_from(signed)?;
        let is_own = self.facts.live.as_ref()?.keys.contains_key(&signed.author);
        if is_own {
            return self.merge(&copy).ok();
        }
        if let (Some(known), Some(named)) = (&self.facts.guest, &copy.facts.guest)
            && known.key != named.key
            && known.status >= named.status
        {
            return None;
        }
        if Some(side) == self.host_side() {
            // The host's word on who the guest is holds, whatever else its message says.
            let facts = Facts { guest: copy.facts.guest.clone(), ..self.no_facts() };
            self.merge(&Self::empty(self.id.clone(), Paths::new(self.tree().setup()), facts))
                .ok()?;
        } else if self.side() == self.host_side() {
            // The host gives the seat to the first who claims it.
            copy.facts.guest.as_mut()?.status = GuestStatus::Confirmed;
        }

        // A spectator has no moves of their own to go by, only the other seat's message.
        let is_witness = |other: &&SignedMessage| self.side_of(&other.author) == Some(side.other());
        let witness = all.iter().find(is_witness).filter(|_| self.side().is_none());
        let witness = witness.and_then(|other| self.copy_from(other));
        let fits = copy.facts.round < self.facts.round
            || self.vouches_for(&copy, side)
            || witness.is_some_and(|(_, witness)| witness.vouches_for(&copy, side));
        fits.then(|| self.merge(&copy).ok())?
    }

    /// Whether `author`'s copy adds to this one only that seat's own actions, after a takeback only
    /// if the other seat has asked for it.
    fn vouches_for(&self, copy: &Self, author: Side) -> bool {
        let turns = copy.tree().turns_to(copy.head);
        let reached = self.paths.reached(self.sent_paths());
        let known = turns.iter().scan(ROOT, |node, turn| {
            *node = self.tree().child(*node, turn.action).filter(|&child| reached[child])?;
            Some(())
        });
        let known = known.count();

        let asking = &self.seats[author.other()];
        let granted = Some(copy.facts.round) == self.facts.round.checked_add(1)
            && asking.round == self.facts.round
            && asking.takeback_to.is_some_and(|length| known >= length);
        (copy.facts.round <= self.facts.round || granted)
            && turns[known..].iter().all(|turn| author == turn.player.into())
    }

    /// The seat that a message speaks for, and the game as it has it. None if its path is not a
    /// canonical record on this board.
    fn copy_from(&self, SignedMessage { author, message }: &SignedMessage) -> Option<(Side, Self)> {
        let invitation = &self.facts.live.as_ref()?.invitation;
        let (side, guest) = match &message.guest {
            named if *author == invitation.host => {
                (invitation.side.other(), named.clone().map(|key| (GuestStatus::Confirmed, key)))
            }
            None => (invitation.side, Some((GuestStatus::Claimed, author.clone()))),
            Some(_) => return None,
        };
        let path: engine::Game = message.state.path.parse().ok()?;
        if path.position().setup() != self.tree().setup() || path.to_string() != message.state.path
        {
            return None;
        }
        let facts = Facts {
            round: message.state.round,
            by_links: message.by_links,
            guest: guest.map(|(status, key)| Guest { status, key }),
            ..self.no_facts()
        };
        let mut copy = Self::empty(self.id.clone(), Paths::new(self.tree().setup()), facts);
        copy.seats[side] = message.state.with_path(copy.paths.add_played(&path).ok()?);
        copy.derive();
        copy.note_takeback_request(side);
        Some((side, copy))
    }

    fn side_of(&self, public_key: &str) -> Option<Side> {
        let invitation = &self.facts.live.as_ref()?.invitation;
        if public_key == invitation.host {
            return Some(invitation.side.other());
        }
        (public_key == self.facts.guest.as_ref()?.key).then_some(invitation.side)
    }

    /// Facts that add nothing when they are merged into this game's.
    fn no_facts(&self) -> Facts {
        Facts { opponent: self.facts.opponent, started: self.facts.started, ..Facts::default() }
    }
}
