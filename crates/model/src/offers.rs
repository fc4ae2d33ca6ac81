//! Draws and takebacks, which need the consent of both seats.

use serde::Serialize;

use crate::{Game, Offer, OfferAnswer, OfferKind, Side};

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

impl Game {
    /// Whether the person here may make an offer now.
    pub fn can_offer(&self, kind: OfferKind) -> bool {
        let open = self.is_live() && self.is_full() && self.result().is_none();
        let Some(side) = self.side().filter(|_| open && self.pending_offer().is_none()) else {
            return false;
        };
        kind == OfferKind::Draw || self.last_decision(side, usize::MAX).is_some()
    }

    /// Makes an offer for the person here, if they may.
    pub fn offer(&mut self, kind: OfferKind) {
        let Some(side) = self.side().filter(|_| self.can_offer(kind)) else { return };
        let answered = self.seats[side.other()].answer.map_or(0, |answer| answer.id);
        let id = self.seats[side].counter.max(answered).saturating_add(1);
        let offer = Offer { id, kind, round: self.facts.round, at: self.tree()[self.head].depth() };
        self.say(side, |seat| seat.offer = Some(offer));
        self.note_takeback_request(side);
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
        self.say(offer.by.other(), |seat| seat.answer = Some(OfferAnswer { id, yes }));
    }

    /// The offer that waits for an answer. Of two that crossed, the guest's is answered first.
    pub fn pending_offer(&self) -> Option<PendingOffer> {
        let guest = self.facts.live.as_ref()?.invitation.side;
        [guest, guest.other()].into_iter().find_map(|by| {
            self.open_offer(by).map(|Offer { id, kind, .. }| PendingOffer { id, kind, by })
        })
    }

    /// The offer of the person here, if it was turned down in the position that still stands.
    pub(crate) fn declined_offer(&self) -> Option<OfferKind> {
        let side = self.side()?;
        let offer = self.seats[side].offer?;
        let here = (offer.round, offer.at) == (self.facts.round, self.tree()[self.head].depth());
        let refusal = Some(OfferAnswer { id: offer.id, yes: false });
        (here && self.seats[side.other()].answer == refusal).then_some(offer.kind)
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
        let Some(length) = self.last_decision(asking, usize::MAX) else { return };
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

    fn open_offer(&self, by: Side) -> Option<Offer> {
        let offer = self.seats[by].offer.filter(|_| self.is_live() && self.result().is_none())?;
        let answered = self.seats[by.other()].answer.is_some_and(|answer| answer.id >= offer.id);
        (!answered && self.still_holds(offer, by)).then_some(offer)
    }

    /// An offer lapses when its receiver plays on, which is a way of saying no.
    fn still_holds(&self, offer: Offer, by: Side) -> bool {
        let length = self.tree()[self.head].depth();
        let holds = match offer.kind {
            OfferKind::Draw => {
                let reply = self.last_decision(by.other(), usize::MAX);
                offer.at <= length && reply.is_none_or(|index| index < offer.at)
            }
            OfferKind::Takeback => offer.at == length && self.last_decision(by, length).is_some(),
        };
        holds && offer.round == self.facts.round
    }

    /// The index of a side's latest decision among the first so many actions of the game.
    fn last_decision(&self, side: Side, actions: usize) -> Option<usize> {
        let turns = self.tree().turns_to(self.head);
        turns.iter().take(actions).rposition(|turn| self.paths.decider(turn) == Some(side))
    }
}
