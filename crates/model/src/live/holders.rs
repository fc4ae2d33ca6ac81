//! Who holds each seat of a live game, and handing a seat out again.

use serde::{Deserialize, Serialize};

use crate::facts::is_default;
use crate::hash::hash;
use crate::{Game, SeatState, Side};

/// Who has a seat. Of two, the larger stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Holder {
    /// How often the seat has been handed out again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handouts: u32,
    /// How sure it is that they have it.
    pub status: HolderStatus,
    /// Their public key. For an open seat it is that of the last holder.
    pub key: String,
}

/// The steps by which a visitor gets a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HolderStatus {
    /// The seat has been handed out again, and nobody has come.
    Open,
    /// They have opened the link, and do nothing until a relay shows that the seat is free.
    Arriving,
    /// They have asked for the seat.
    Claimed,
    /// The other player has given it to them.
    Confirmed,
}

impl Holder {
    /// Whether `winner` takes the seat from whoever `loser` names.
    pub(crate) fn is_replaced(loser: Option<&Self>, winner: Option<&Self>) -> bool {
        let Some(winner) = winner else { return false };
        let Some(loser) = loser else { return winner.handouts > 0 };
        let is_rival = loser.status != HolderStatus::Open && loser.key != winner.key;
        loser < winner && (loser.handouts < winner.handouts || is_rival)
    }
}

impl Game {
    /// Claims the seat that a link has offered, once a relay has shown that nobody else has.
    pub fn claim_seat(&mut self) {
        if let Some(live) = &mut self.facts.live {
            live.loading.set(false);
        }
        for holder in [&mut self.facts.host, &mut self.facts.guest].into_iter().flatten() {
            if holder.status == HolderStatus::Arriving {
                holder.status = HolderStatus::Claimed;
            }
        }
    }

    /// Takes the friend's seat from whoever has it, so that a new link can give it to the friend. The
    /// moves that have been played stand.
    pub fn hand_out_seat(&mut self) {
        let is_on = self.is_live() && self.is_full() && self.result().is_none();
        let Some(side) = self.side().filter(|_| is_on) else { return };
        let seat = side.other();
        self.say(side, |own| own.counter = own.counter.saturating_add(1));
        *self.holder_mut(seat) = self.holder(seat).map(|last| Holder {
            handouts: last.handouts.saturating_add(1),
            status: HolderStatus::Open,
            ..last
        });
        self.seats[seat] = SeatState::default();
        self.facts.coin.commitments[seat] = None;
    }

    /// Who has a seat, if anyone is known to.
    pub(crate) fn holder(&self, side: Side) -> Option<Holder> {
        let invitation = &self.facts.live.as_ref()?.invitation;
        if side == invitation.side {
            return self.facts.guest.clone();
        }
        let inviter = || Holder {
            handouts: 0,
            status: HolderStatus::Confirmed,
            key: invitation.host.clone(),
        };
        Some(self.facts.host.clone().unwrap_or_else(inviter))
    }

    pub(crate) fn holder_mut(&mut self, side: Side) -> &mut Option<Holder> {
        if Some(side) == self.host_side() { &mut self.facts.host } else { &mut self.facts.guest }
    }

    pub(crate) fn has_status(&self, side: Side, status: HolderStatus) -> bool {
        self.holder(side).is_some_and(|holder| holder.status == status)
    }

    /// Whether both seats have been given to someone.
    pub(crate) fn is_full(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.has_status(side, HolderStatus::Confirmed))
    }

    /// Whether the person here has a seat, and waits for someone to take the other.
    pub(crate) fn is_inviting(&self) -> bool {
        let is_seated = |side| self.has_status(side, HolderStatus::Confirmed);
        self.side().is_some_and(is_seated) && !self.is_full() && self.result().is_none()
    }

    /// Whether the person here has opened a link, and no relay has yet shown them the game.
    pub(crate) fn is_arriving(&self) -> bool {
        self.is_live() && self.side().is_some_and(|side| self.awaits_relay(side))
    }

    pub(super) fn awaits_relay(&self, side: Side) -> bool {
        let is_loading = self.facts.live.as_ref().is_some_and(|live| live.loading.is_on());
        is_loading || self.has_status(side, HolderStatus::Arriving)
    }

    pub(crate) fn host_side(&self) -> Option<Side> {
        self.facts.live.as_ref().map(|live| live.invitation.side.other())
    }

    pub(crate) fn side_with_key(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.private_key(side).is_some())
    }

    pub(crate) fn private_key(&self, side: Side) -> Option<&String> {
        let holder = self.holder(side).filter(|holder| holder.status != HolderStatus::Open)?;
        self.facts.live.as_ref()?.keys.get(&holder.key)
    }

    /// The secret in the link for a seat that the person here has handed out again. Spectators read
    /// every message, so without it one of them could take the seat.
    pub(crate) fn ticket(&self) -> Option<String> {
        let side = self.side().filter(|_| self.is_inviting())?;
        let open = self.holder(side.other()).filter(|holder| holder.handouts > 0)?;
        // It starts with its number, so that of two tickets the later is the larger.
        let number = format!("{:08x}", open.handouts);
        Some(format!("{number}{}", hash(&["ticket", self.private_key(side)?, &number])))
    }
}

/// Shows that the owner of a public key has a ticket, without giving the ticket away.
pub(super) fn proof_of(ticket: &str, public_key: &str) -> String {
    hash(&["proof", ticket, public_key])
}
