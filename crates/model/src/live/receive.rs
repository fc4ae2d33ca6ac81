//! Checks a message before it is merged.
//!
//! Unlike a link, a message is signed. So it is merged only if its author holds the seat, and it
//! claims nothing for the other seat that the other seat has not said itself.

use qttt_engine::ROOT;

use super::holders::proof_of;
use crate::{CoinFault, Game, Holder, HolderStatus, Side, SignedMessage};

impl Game {
    /// Merges what it can of the latest message from each author. One that doesn't fit is passed
    /// over, and may fit when it is given again with a later message of the other seat's.
    ///
    /// Returns the fault of a message that was refused for what it does to the coin. If the person
    /// has `consented`, only a false reveal is.
    pub fn receive(&mut self, messages: &[SignedMessage], consented: bool) -> Option<CoinFault> {
        // The host's message may settle who the guest is, and the guest's may then vouch for the
        // moves in the host's. So each gets a second turn.
        let mut fault = None;
        for _ in 0..2 {
            fault = None;
            for signed in messages {
                fault = fault.max(self.receive_one(signed, messages, consented));
            }
        }
        fault
    }

    fn receive_one(
        &mut self,
        signed: &SignedMessage,
        all: &[SignedMessage],
        consented: bool,
    ) -> Option<CoinFault> {
        let (side, mut copy) = (signed.message.side, self.copy_from(signed)?);
        if self.facts.live.as_ref()?.keys.contains_key(&signed.author) {
            self.merge(&copy).ok()?;
            return None;
        }
        let takes_over = self.awaits_new_holder(side.other());
        if self.is_ending_from_last_holder(signed) {
            (copy.facts.host, copy.facts.guest) =
                (self.facts.host.clone(), self.facts.guest.clone());
        } else {
            self.settle_holders(signed, &mut copy)?;
        }
        // Whoever takes over a seat, or watches that, has only the other player's word for the game.
        if takes_over || self.awaits_new_holder(side.other()) {
            copy.note_time_left(side.other(), copy.head, signed.message.time_left[side.other()]);
            self.merge(&copy).ok()?;
            return None;
        }

        let is_old = copy.facts.round < self.facts.round;
        if !is_old && !self.vouches_for(&copy, side) && !self.is_witnessed(&copy, side, all) {
            return None;
        }
        // A spectator may have missed a call, and has no stake in the flip.
        let is_lenient = consented || self.side().is_none();
        let fault = self.coin_fault(&copy).filter(|fault| !is_old && fault.stands(is_lenient));
        if fault.is_none() {
            self.merge(&copy).ok()?;
            self.return_to_relays(signed);
        }
        fault
    }

    /// A game may end just as a seat is handed out again. Until someone takes the seat, that ending counts.
    fn is_ending_from_last_holder(
        &self,
        SignedMessage { author, message }: &SignedMessage,
    ) -> bool {
        let is_theirs = |open: Holder| {
            open.key == *author && open.handouts.checked_sub(1) == Some(message.handouts)
        };
        message.seat.over
            && self.has_status(message.side, HolderStatus::Open)
            && self.holder(message.side).is_some_and(is_theirs)
    }

    fn awaits_new_holder(&self, side: Side) -> bool {
        self.holder(side)
            .is_some_and(|holder| holder.handouts > 0 && holder.status != HolderStatus::Confirmed)
    }

    /// Takes in what a message says of who has the seats. None if its author has no seat, or gives
    /// away one that is not theirs to give.
    fn settle_holders(&mut self, signed: &SignedMessage, copy: &mut Self) -> Option<()> {
        let side = signed.message.side;
        if !self.is_from_holder(signed) || !self.has_status(side, HolderStatus::Confirmed) {
            return self.settle_claim(signed, copy);
        }
        let Some(named) = &signed.message.friend else { return Some(()) };
        let known = self.holder(side.other());
        let handouts = known.as_ref().map_or(0, |known| known.handouts);
        let is_taken = known.is_some_and(|known| {
            known.status == HolderStatus::Confirmed
                && named.status != HolderStatus::Open
                && known.handouts == named.handouts
                && known.key != named.key
        });
        // A player keeps their result, whatever the other does afterwards.
        let is_too_late = named.handouts > handouts && self.side().and(self.result()).is_some();
        if is_taken || is_too_late {
            return None;
        }
        // A player's word on who has the other seat holds, whatever else their message says.
        let mut word = self.with_no_facts();
        (word.facts.host, word.facts.guest) = (copy.facts.host.clone(), copy.facts.guest.clone());
        self.merge(&word).ok()
    }

    /// The other player gives a seat to the first who claims it.
    fn settle_claim(&self, signed: &SignedMessage, copy: &mut Self) -> Option<()> {
        let SignedMessage { author, message } = signed;
        let (side, known) = (message.side, self.holder(message.side));
        let is_free = known.as_ref().is_none_or(|known| known.status < HolderStatus::Claimed);
        let is_current = known.map_or(0, |known| known.handouts) == message.handouts;
        let has_link = message.handouts == 0
            || self.ticket().is_some_and(|ticket| message.proof == Some(proof_of(&ticket, author)));
        let is_replaced = self.facts.live.as_ref()?.replaced_by.is_some();
        if !(is_free || self.is_from_holder(signed)) || !is_current || !has_link || is_replaced {
            return None;
        }
        if self.side() == Some(side.other()) && self.is_inviting() {
            copy.holder_mut(side).as_mut()?.status = HolderStatus::Confirmed;
        }
        // Until they are seated, their word on the other seat counts for nothing.
        let other = self.holder(side.other());
        *copy.holder_mut(side.other()) = other;
        copy.facts.host.take_if(|host| host.handouts == 0);
        Some(())
    }

    fn is_from_holder(&self, SignedMessage { author, message }: &SignedMessage) -> bool {
        let holder = self.holder(message.side).filter(|holder| holder.status != HolderStatus::Open);
        holder.is_some_and(|holder| (holder.handouts, &holder.key) == (message.handouts, author))
    }

    /// A spectator has no moves of their own to go by, only the other seat's message.
    fn is_witnessed(&self, copy: &Self, author: Side, all: &[SignedMessage]) -> bool {
        let is_witness = |other: &&SignedMessage| {
            other.message.side == author.other() && self.is_from_holder(other)
        };
        let witness = all.iter().find(is_witness).filter(|_| self.side().is_none());
        let witness = witness.and_then(|other| self.copy_from(other));
        witness.is_some_and(|witness| witness.vouches_for(copy, author))
    }

    /// Whether `author`'s copy adds to this one only that seat's own actions, after a takeback only
    /// if the other seat has asked for it.
    fn vouches_for(&self, copy: &Self, author: Side) -> bool {
        let turns = copy.tree().turns_to(copy.head);
        let known = self.known_length(copy);
        let asking = &self.seats[author.other()];
        let granted = Some(copy.facts.round) == self.facts.round.checked_add(1)
            && asking.round == self.facts.round
            && asking.takeback_to.is_some_and(|length| known >= length);
        (copy.facts.round <= self.facts.round || granted)
            && turns[known..].iter().all(|turn| author == turn.player.into())
    }

    /// How many of the actions that lead to another copy's head have been played in this one.
    pub(crate) fn known_length(&self, copy: &Self) -> usize {
        let reached = self.paths.reached(self.sent_paths());
        let turns = copy.tree().turns_to(copy.head);
        let known = turns.iter().scan(ROOT, |node, turn| {
            *node = self.tree().child(*node, turn.action).filter(|&child| reached[child])?;
            Some(())
        });
        known.count()
    }

    /// A game that went over to links is live again once both players have reached a relay since.
    fn return_to_relays(&mut self, signed: &SignedMessage) {
        let side = signed.message.side.other();
        let is_known = signed.message.by_links == self.facts.by_links;
        let posted = self.facts.live.as_ref().map_or(0, |live| live.posted);
        if is_known && self.side() == Some(side) && posted >= self.seats[side].counter.max(1) {
            self.facts.by_links.set(false);
        }
    }
}
