//! A seat's share of the coin as text, which is short enough for a link.
//!
//! It is the seat's commitment, `NUMBER.END`, and then up to two draws, joined by `_`: the latest flip
//! if the seat revealed it, and the call that waits if the seat made it. A draw is
//! `DEPTH.ATTEMPT.END.NONCE`, and `.LINK` follows once that is revealed.

use qttt_engine::NodeId;

use super::{Commitment, Draw};
use crate::hash::from_hex;
use crate::{Game, Side};

impl Game {
    /// What a seat tells of the coin with the path to `end`. A link of its chain goes out only together
    /// with its flip, since the friend could otherwise still change the move before it.
    pub(crate) fn coin_share(&self, side: Side, end: NodeId) -> Option<String> {
        let Commitment { number, end: chain } = self.facts.coin.commitments[side].as_ref()?;
        let mut share = format!("{number}.{chain}");
        for node in self.draws_told_by(side, end) {
            let Some(Draw { attempt, chain, nonce, link, .. }) = self.draw_at(node) else {
                continue;
            };
            share += &format!("_{}.{attempt}.{chain}.{nonce}", self.tree()[node].depth());
            if let Some(link) = link.as_ref().filter(|_| node != end) {
                share += &format!(".{link}");
            }
        }
        Some(share)
    }

    /// Takes in a seat's share, as far as it is well formed and is that seat's to tell.
    pub(crate) fn add_coin_share(&mut self, side: Side, end: NodeId, share: &str) -> Option<()> {
        let mut parts = share.split('_');
        let (number, chain) = parts.next()?.split_once('.')?;
        self.facts.coin.commitments[side] =
            Some(Commitment { number: number.parse().ok()?, end: hash_in(chain)? });
        for part in parts.take(2) {
            let mut fields = part.split('.');
            let depth: usize = fields.next()?.parse().ok()?;
            let told = self.draws_told_by(side, end);
            let node = told.into_iter().find(|&node| self.tree()[node].depth() == depth)?;
            let draw = Draw {
                position: self.name_of(node),
                attempt: fields.next()?.parse().ok()?,
                chain: hash_in(fields.next()?)?,
                nonce: hash_in(fields.next()?)?,
                link: fields.next().and_then(hash_in).filter(|_| node != end),
            };
            self.facts.coin.add(&draw);
        }
        Some(())
    }

    fn draws_told_by(&self, side: Side, end: NodeId) -> Vec<NodeId> {
        let flipped = self.latest_flip(end).and_then(|flip| self.tree()[flip].parent());
        let revealed = flipped.filter(|&node| self.caller(node) != side);
        let called =
            Some(end).filter(|&node| self.waits_for_chance(node) && self.caller(node) == side);
        revealed.into_iter().chain(called).collect()
    }
}

fn hash_in(text: &str) -> Option<String> {
    from_hex(text).map(|_| text.into())
}
