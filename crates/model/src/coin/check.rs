//! Checks what a friend's copy does to the coin, before it is merged.

use qttt_engine::NodeId;
use serde::Serialize;

use crate::Game;

/// Why a friend's link or message is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CoinFault {
    /// It holds a flip that this copy did not call or that comes with no reveal, or it goes back on
    /// one. That is cheating, unless
    /// the person here played those moves in another browser, which only they can know.
    #[error("it holds a flip that can't be checked, or goes back on one")]
    Unchecked,
    /// It holds a flip that the call and the commitment show to be wrong.
    #[error("it holds a false flip")]
    False,
}

impl CoinFault {
    /// Whether it is a fault even if the person has `consented` to what can't be checked.
    pub(crate) fn stands(self, consented: bool) -> bool {
        self == Self::False || !consented
    }
}

impl Game {
    /// What is wrong with the flips in a friend's copy, if anything.
    pub(crate) fn coin_fault(&self, copy: &Self) -> Option<CoinFault> {
        if !self.checks_coin() {
            return None;
        }
        let known = self.known_length(copy);
        let is_new = |&node: &NodeId| copy.tree()[node].depth() > known;
        let flips = copy.tree().ancestors(copy.head).filter(is_new);
        let faults = flips.filter(|&node| copy.is_flip(node)).filter_map(|flip| {
            let before = copy.tree()[flip].parent()?;
            let ours = self.facts.coin.find(&copy.name_of(before));
            let theirs = copy.draw_at(before).filter(|theirs| theirs.link.is_some());
            if !ours.zip(theirs).is_some_and(|(ours, theirs)| theirs.is_same_call(ours)) {
                return Some(CoinFault::Unchecked);
            }
            let action = copy.tree()[flip].turn().map(|turn| turn.action);
            (copy.outcome_at(before) != action).then_some(CoinFault::False)
        });
        faults.max().or_else(|| self.goes_back_on_coin(copy).then_some(CoinFault::Unchecked))
    }

    /// Whether merging would undo a flip, or a call from which the friend can tell how the coin falls.
    fn goes_back_on_coin(&self, copy: &Self) -> bool {
        let is_called = |side| {
            self.waits_for_chance(self.head)
                && self.caller(self.head) == side
                && self.seats[side].path == self.head
                && self.draw_at(self.head).is_some()
        };
        let called = self.side().is_some_and(is_called).then_some(self.head);
        let Some(fixed) = called.or_else(|| self.latest_flip(self.head)) else { return false };
        let mut merged = self.clone();
        merged.merge(copy).is_ok()
            && !merged.tree().continues(merged.head, fixed)
            && !merged.is_timeout(merged.head)
    }
}
