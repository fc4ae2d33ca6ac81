//! What a seat posts to the relays: a small copy of the game, as that seat has it.

use qttt_engine as engine;
use serde::{Deserialize, Serialize};

use super::holders::proof_of;
use crate::facts::{Facts, is_default};
use crate::paths::Paths;
use crate::{BySide, Game, Holder, HolderStatus, Live, SeatState, Side, Toggle};

/// Each message makes its seat's earlier ones needless.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    /// The seat that it speaks for.
    pub side: Side,
    /// How often that seat had been handed out again when the author took it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handouts: u32,
    /// With a claim to a seat that was handed out again, proof of having its link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<String>,
    /// All that the seat has said.
    pub seat: SeatState<String>,
    /// Who has been given the other seat, or that it is open again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<Holder>,
    /// Whether the game has gone over to links.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_links: Toggle,
    /// The milliseconds that each side had left after their latest action. The author's word on the
    /// other seat's counts only for someone who takes that seat over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_left: BySide<Option<u32>>,
    /// Whether the author says that the player to act, at the end of the path, has lost on time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub out_of_time: bool,
    /// The author's share of the coin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coin: Option<String>,
    /// The link of the invitation that the host has made in place of this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaced_by: Option<String>,
}

/// A message whose signature has been checked.
#[derive(Clone, Debug, Deserialize)]
pub struct SignedMessage {
    /// The public key that signed it.
    pub author: String,
    /// What it says.
    pub message: Message,
}

impl Game {
    /// What this seat should have on the relays. A visitor posts nothing until the seat is seen to be
    /// free.
    pub fn message(&self) -> Option<Message> {
        let live = self.facts.live.as_ref()?;
        let side = self.side().filter(|&side| self.private_key(side).is_some())?;
        let own = self.holder(side).filter(|_| !self.awaits_relay(side))?;
        let ticket = live.ticket.as_ref().filter(|_| own.status == HolderStatus::Claimed);
        let is_settled =
            |holder: &Holder| matches!(holder.status, HolderStatus::Open | HolderStatus::Confirmed);
        let out_of_time = self.has_declared_timeout(side, self.head);
        let end = if out_of_time { self.head } else { self.seats[side].path };
        Some(Message {
            side,
            handouts: own.handouts,
            proof: ticket.map(|ticket| proof_of(ticket, &own.key)),
            seat: self.seats[side].with_path(self.record(end)),
            friend: self.holder(side.other()).filter(is_settled),
            by_links: self.facts.by_links,
            time_left: BySide::from_fn(|side| {
                self.facts_of(self.latest_turn(side, end)?).time_left
            }),
            out_of_time,
            coin: self.coin_share(side, end),
            replaced_by: live.replaced_by.clone().filter(|_| Some(side) == self.host_side()),
        })
    }

    /// The game as a message has it. None if its path is not a canonical record on this board.
    pub(super) fn copy_from(&self, signed: &SignedMessage) -> Option<Self> {
        let SignedMessage { author, message } = signed;
        let path: engine::Game = message.seat.path.parse().ok()?;
        if path.position().setup() != self.tree().setup() || path.to_string() != message.seat.path {
            return None;
        }
        let side = message.side;
        let mut copy = self.with_no_facts();
        copy.facts.round = message.seat.round;
        copy.facts.by_links = message.by_links;
        *copy.holder_mut(side) = Some(Holder {
            handouts: message.handouts,
            status: HolderStatus::Claimed,
            key: author.clone(),
        });
        copy.holder_mut(side.other()).clone_from(&message.friend);
        // The inviter needs nobody's word for their seat.
        copy.facts.host.take_if(|host| host.handouts == 0);
        if Some(side) == self.host_side() {
            copy.facts.live.as_mut()?.replaced_by.clone_from(&message.replaced_by);
        }

        let end = copy.paths.add_played(&path).ok()?;
        copy.seats[side] = message.seat.with_path(end);
        copy.note_time_left(side, end, message.time_left[side]);
        if message.out_of_time {
            copy.declare_timeout(side, end);
        }
        // What was said before a takeback is not checked, so it must not settle a later flip.
        if let Some(share) = message.coin.as_ref().filter(|_| copy.facts.round >= self.facts.round)
        {
            copy.add_coin_share(side, end, share);
        }
        copy.derive();
        copy.note_takeback_request(side);
        Some(copy)
    }

    /// A copy that adds nothing when it is merged into this one.
    pub(super) fn with_no_facts(&self) -> Self {
        let Facts { opponent, started, clock, .. } = self.facts;
        let live = self.facts.live.clone().map(|live| Live { posted: 0, ..live });
        let facts = Facts { opponent, started, clock, live, ..Facts::default() };
        Self::empty(self.id.clone(), Paths::new(self.tree().setup()), facts)
    }
}
