//! Draws, takebacks and rematches, which need the consent of both seats.

use serde::Serialize;

use crate::paths::Paths;
use crate::{BySide, Game, Offer, OfferAnswer, OfferKind, Side};

/// An offer that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PendingOffer {
    /// An answer names it, so that it can't be taken for an answer to a later offer.
    pub id: u32,
    /// What is offered.
    pub kind: OfferKind,
    /// Who offers it.
    pub by: Side,
}

/// An offer that the friend has ended without a yes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EndedOffer {
    /// What was offered.
    pub kind: OfferKind,
    /// True if the friend withdrew their own, and false if they declined that of the person here.
    pub withdrawn: bool,
}

impl Game {
    /// Whether the person here may make an offer now.
    pub fn can_offer(&self, kind: OfferKind) -> bool {
        let open = self.is_live() && self.is_full() && self.pending_offer().is_none();
        let Some(side) = self.side().filter(|_| open) else { return false };
        match kind {
            OfferKind::Rematch => self.result().is_some() && self.agreed_rematch().is_none(),
            OfferKind::Draw => self.result().is_none(),
            OfferKind::Takeback => self.result().is_none() && self.takeback_length(side).is_some(),
        }
    }

    /// Makes an offer for the person here, if they may. Before a rematch, see [`Self::set_rematch_key`].
    pub fn offer(&mut self, kind: OfferKind) {
        let Some(side) = self.side().filter(|_| self.can_offer(kind)) else { return };
        let answered = self.seats[side.other()].answer_to(kind).map_or(0, |answer| answer.id);
        let id = self.seats[side].counter.max(answered).saturating_add(1);
        let (round, at) = (self.facts.round, self.tree()[self.head].depth());
        let offer = Offer { id, kind, round, at, withdrawn: false };
        self.say(side, |seat| *seat.offer_mut(kind) = Some(offer));
        self.note_takeback_request(side);
    }

    /// Withdraws the offer of the person here. A yes that is already on its way still counts.
    pub fn withdraw_offer(&mut self) {
        let Some(side) = self.side() else { return };
        let Some(offer) = self.open_offer(side) else { return };
        let withdrawn = Offer { withdrawn: true, ..offer };
        self.say(side, |seat| *seat.offer_mut(offer.kind) = Some(withdrawn));
    }

    /// Answers the friend's offer with that ID, unless it has lapsed.
    pub fn answer(&mut self, id: u32, yes: bool) {
        let offer = self.pending_offer().filter(|offer| offer.id == id);
        let Some(offer) = offer.filter(|offer| self.side() == Some(offer.by.other())) else {
            return;
        };
        if yes && offer.kind == OfferKind::Takeback {
            self.take_back(offer.by);
        }
        let answer = Some(OfferAnswer { id, yes });
        self.say(offer.by.other(), |seat| *seat.answer_mut(offer.kind) = answer);
    }

    /// The offer that waits for an answer. Of two that crossed, the guest's is answered first.
    pub fn pending_offer(&self) -> Option<PendingOffer> {
        let guest = self.facts.live.as_ref()?.invitation.side;
        [guest, guest.other()].into_iter().find_map(|by| {
            self.open_offer(by).map(|Offer { id, kind, .. }| PendingOffer { id, kind, by })
        })
    }

    /// Gives the public key under which this seat would play a rematch, which needs both seats' keys.
    pub fn set_rematch_key(&mut self, public_key: String) {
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

    /// Each side's public key for the rematch, if one is agreed.
    pub(crate) fn agreed_rematch(&self) -> Option<BySide<String>> {
        let BySide { x, o } = &self.seats;
        let is_accepted = [x, o].iter().any(|seat| seat.rematch_answer.is_some_and(|it| it.yes));
        is_accepted.then(|| Some(BySide { x: x.rematch.clone()?, o: o.rematch.clone()? }))?
    }

    /// Two offers of a rematch need no answer from either person.
    pub(crate) fn accept_crossed_rematch(&mut self, side: Side) {
        let offers = self.open_offer(side).zip(self.open_offer(side.other()));
        if let Some((_, Offer { id, kind: OfferKind::Rematch, .. })) = offers {
            self.say(side, |seat| seat.rematch_answer = Some(OfferAnswer { id, yes: true }));
        }
    }

    /// The latest offer that the friend has declined or withdrawn, in the position that still stands.
    pub(crate) fn ended_offer(&self) -> Option<EndedOffer> {
        let side = self.side()?;
        let here = (self.facts.round, self.tree()[self.head].depth());
        let (mine, theirs) = (self.latest_offer(side), self.latest_offer(side.other()));
        let declined = mine.filter(|offer| {
            let refusal = Some(OfferAnswer { id: offer.id, yes: false });
            !offer.withdrawn && self.seats[side.other()].answer_to(offer.kind) == refusal
        });
        let withdrawn = theirs.filter(|offer| offer.withdrawn);
        let offer =
            [withdrawn, declined].into_iter().flatten().find(|it| (it.round, it.at) == here)?;
        Some(EndedOffer { kind: offer.kind, withdrawn: offer.withdrawn })
    }

    /// Whether the person here has asked for a takeback, and so may not move until it is answered.
    pub(crate) fn is_paused(&self) -> bool {
        let offer = self.side().and_then(|side| self.open_offer(side));
        offer.is_some_and(|offer| offer.kind == OfferKind::Takeback)
    }

    pub(crate) fn is_draw_agreed(&self) -> bool {
        let is_accepted = |by: Side| {
            self.seats[by].offer.is_some_and(|offer| {
                offer.kind == OfferKind::Draw
                    && self.seats[by.other()].answer
                        == Some(OfferAnswer { id: offer.id, yes: true })
                    && self.still_holds(offer, by)
            })
        };
        self.facts.draw_agreed || Side::BOTH.into_iter().any(is_accepted)
    }

    /// Records how far back a seat's latest offer would go, if it asks for a takeback. That outlasts
    /// the offer, since a friend with two browsers may grant it in one after declining in the other.
    pub(crate) fn note_takeback_request(&mut self, side: Side) {
        let seat = &self.seats[side];
        let request = seat.offer.filter(|offer| offer.kind == OfferKind::Takeback);
        let request = request.filter(|offer| offer.round == seat.round);
        let length = request.and_then(|offer| self.last_decision(side, offer.at));
        self.seats[side].takeback_to = seat.takeback_to.into_iter().chain(length).min();
    }

    fn take_back(&mut self, asking: Side) {
        let Some(length) = self.takeback_length(asking) else { return };
        let tree = self.tree();
        let Some(node) = tree.ancestors(self.head).find(|&node| tree[node].depth() == length)
        else {
            return;
        };
        self.facts.round = self.facts.round.saturating_add(1);
        self.paths.forget_played();
        self.mark_played(node);
        self.derive();
    }

    /// How many actions would stand if a side took back its latest decision. No takeback goes past a
    /// flip, or one that is due, since it would then be flipped again or be foreseen.
    fn takeback_length(&self, side: Side) -> Option<usize> {
        let flipped = self.latest_flip(self.head).map_or(0, |flip| self.tree()[flip].depth());
        let length = self.last_decision(side, usize::MAX)?;
        (length >= flipped && !self.waits_for_chance(self.head)).then_some(length)
    }

    fn latest_offer(&self, by: Side) -> Option<Offer> {
        let seat = &self.seats[by];
        match self.result() {
            None => seat.offer.filter(|offer| offer.kind != OfferKind::Rematch),
            Some(_) if self.agreed_rematch().is_some() => None,
            Some(_) => seat.rematch_offer.filter(|offer| offer.kind == OfferKind::Rematch),
        }
    }

    fn open_offer(&self, by: Side) -> Option<Offer> {
        let offer = self.latest_offer(by).filter(|offer| self.is_live() && !offer.withdrawn)?;
        let answer = self.seats[by.other()].answer_to(offer.kind);
        let answered = answer.is_some_and(|answer| answer.id >= offer.id);
        (!answered && self.still_holds(offer, by)).then_some(offer)
    }

    /// An offer lapses when its receiver plays on, which is a way of saying no.
    fn still_holds(&self, offer: Offer, by: Side) -> bool {
        let length = self.tree()[self.head].depth();
        let holds = match offer.kind {
            OfferKind::Rematch => return true,
            OfferKind::Draw => {
                let reply = self.last_decision(by.other(), usize::MAX);
                offer.at <= length && reply.is_none_or(|index| index < offer.at)
            }
            OfferKind::Takeback => offer.at == length && self.takeback_length(by).is_some(),
        };
        holds && offer.round == self.facts.round
    }

    /// The index of a side's latest decision among the first so many actions of the game.
    fn last_decision(&self, side: Side, actions: usize) -> Option<usize> {
        let turns = self.tree().turns_to(self.head);
        turns.iter().take(actions).rposition(|turn| Paths::decider(turn) == Some(side))
    }
}
