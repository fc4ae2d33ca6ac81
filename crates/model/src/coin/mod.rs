//! A coin that neither of two distant friends can choose, foresee or flip again. It draws whatever
//! the rules leave to chance, at the odds that they give, so a measurement is a "flip" too.
//!
//! Each seat commits to a hash chain in its first link or message. The seat whose action makes a draw
//! due **calls** it, by sending a nonce with that action. The other seat reveals its link for that
//! position, and plays the outcome. So a flip takes no message of its own.

mod check;
mod draw;
mod share;

use qttt_engine::{self as engine, Action, NodeId};
use serde::{Deserialize, Serialize};

pub use check::CoinFault;
use draw::{Chain, random_number};

use crate::hash::hash;
use crate::{BySide, Game, Side};

/// All that the seats have said of the coin.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Coin {
    /// False for a game that was stored before flips were checked. Its flips are taken on trust until the
    /// friend has committed.
    pub(crate) checked: bool,
    pub(crate) commitments: BySide<Option<Commitment>>,
    /// In the order of their positions' names.
    draws: Vec<Draw>,
}

/// A seat that goes on in a browser without its secret commits again, with a higher number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Commitment {
    number: u32,
    /// The end of its chain.
    end: String,
}

/// The draw in one position. Of two, the larger stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Draw {
    /// A hash of the position's record.
    position: String,
    /// Rises if the caller agrees to call again.
    attempt: u32,
    /// The end of the chain that must answer. A later commitment doesn't change it.
    chain: String,
    nonce: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

/// How the flip that is due between two friends stands, for the person here.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flip {
    /// It is theirs to play, and this is how it falls.
    Ready {
        /// The outcome.
        action: String,
    },
    /// The friend's call or reveal has yet to come.
    Waiting,
    /// It was called against the secret of another browser of theirs.
    OtherBrowser,
    /// The friend has lost the secret that it was called against. See [`Game::call_again`].
    FriendMoved,
}

impl Coin {
    pub(crate) fn merge(&mut self, other: &Self) {
        self.checked |= other.checked;
        for side in Side::BOTH {
            if other.commitments[side] > self.commitments[side] {
                self.commitments[side].clone_from(&other.commitments[side]);
            }
        }
        for draw in &other.draws {
            self.add(draw);
        }
    }

    fn add(&mut self, draw: &Draw) {
        let at = self.draws.partition_point(|known| known.position < draw.position);
        match self.draws.get_mut(at).filter(|known| known.position == draw.position) {
            Some(known) if *known < *draw => known.clone_from(draw),
            Some(_) => {}
            None => self.draws.insert(at, draw.clone()),
        }
    }

    fn find(&self, position: &str) -> Option<&Draw> {
        self.draws.iter().find(|draw| draw.position == position)
    }
}

impl Draw {
    fn is_same_call(&self, other: &Self) -> bool {
        (self.attempt, &self.chain, &self.nonce) == (other.attempt, &other.chain, &other.nonce)
    }
}

impl Game {
    /// Does this seat's part for the coin: it commits, and calls or reveals a draw that is due. Nothing
    /// leaves the device until a link or a message is sent.
    ///
    /// `secret` must be the same each time, and unknown to the friend. A live seat uses its key instead.
    pub fn prepare_coin(&mut self, secret: &str) {
        self.take_part_in_coin(secret, false);
    }

    /// Calls the draw afresh, against the friend's new secret. The friend may have seen how the first
    /// call falls, so this is for the person here to decide.
    pub fn call_again(&mut self, secret: &str) {
        self.take_part_in_coin(secret, self.flip() == Some(Flip::FriendMoved));
    }

    /// The flip that is due, if it is between friends and is checked.
    pub fn flip(&self) -> Option<Flip> {
        let is_due = self.waits_for_chance(self.head) && self.result().is_none();
        // An arena's host flips, so its players find no draw here and wait.
        let is_shared = self.checks_coin() || self.is_live() || self.facts.arena.is_some();
        let side = self.side().filter(|_| is_due && is_shared)?;
        let Some(draw) = self.draw_at(self.head) else { return Some(Flip::Waiting) };
        let revealer = self.caller(self.head).other();
        let commitment = self.facts.coin.commitments[revealer].as_ref();
        let has_moved = commitment.is_some_and(|commitment| commitment.end != draw.chain);
        Some(match (side == revealer, self.outcome_at(self.head), has_moved) {
            (true, Some(action), _) => Flip::Ready { action: action.to_string() },
            (true, None, true) => Flip::OtherBrowser,
            (false, _, true) => Flip::FriendMoved,
            _ => Flip::Waiting,
        })
    }

    /// Whether two distant friends share a coin.
    pub(crate) fn shares_coin(&self) -> bool {
        self.is_between_friends() && self.tree().setup().has_chance()
    }

    pub(crate) fn waits_for_chance(&self, node: NodeId) -> bool {
        self.tree()[node].data.waits_for_chance
    }

    /// The latest node up to `end` that a flip leads to.
    pub(crate) fn latest_flip(&self, end: NodeId) -> Option<NodeId> {
        self.tree().ancestors(end).find(|&node| self.is_flip(node))
    }

    fn is_flip(&self, node: NodeId) -> bool {
        self.tree()[node].parent().is_some_and(|before| self.waits_for_chance(before))
    }

    fn checks_coin(&self) -> bool {
        let Coin { checked, commitments, .. } = &self.facts.coin;
        let has_committed = |side: Side| commitments[side.other()].is_some();
        self.shares_coin() && (*checked || self.side().is_some_and(has_committed))
    }

    fn take_part_in_coin(&mut self, secret: &str, again: bool) -> Option<()> {
        let side = self.side().filter(|_| self.shares_coin() && self.result().is_none())?;
        let secret = self.private_key(side).map_or(secret, String::as_str);
        let seed = hash(&["coin", secret, &self.id, if side == Side::X { "X" } else { "O" }]);
        let before = self.facts.coin.clone();

        self.commit(side, Chain::new(&seed).end());
        if self.waits_for_chance(self.head) {
            let is_caller = self.caller(self.head) == side;
            let draw = if is_caller { self.call(&seed, again) } else { self.reveal(&seed) };
            draw.inspect(|draw| self.facts.coin.add(draw));
        }
        // A seat that has spoken before now has more to say.
        let counter = &mut self.seats[side].counter;
        *counter = counter.saturating_add(u32::from(*counter > 0 && self.facts.coin != before));
        Some(())
    }

    fn commit(&mut self, side: Side, end: String) {
        let depth = self.tree()[self.head].depth() as u32;
        let commitment = &mut self.facts.coin.commitments[side];
        if commitment.as_ref().is_none_or(|old| old.end != end) {
            // A browser that has only a link can't know the last number, but the game has gone on since.
            let next = commitment.as_ref().map_or(0, |old| old.number.saturating_add(1));
            *commitment = Some(Commitment { number: next.max(depth), end });
        }
    }

    fn call(&self, seed: &str, again: bool) -> Option<Draw> {
        let attempt = match self.draw_at(self.head) {
            Some(earlier) => earlier.attempt.checked_add(1).filter(|_| again)?,
            None => 0,
        };
        let revealer = self.caller(self.head).other();
        let chain = self.facts.coin.commitments[revealer].as_ref()?.end.clone();
        let position = self.name_of(self.head);
        let nonce = hash(&["nonce", seed, &position, &chain]);
        Some(Draw { position, attempt, chain, nonce, link: None })
    }

    fn reveal(&self, seed: &str) -> Option<Draw> {
        let chain = Chain::new(seed);
        let draw = self.draw_at(self.head).filter(|draw| draw.chain == chain.end())?;
        Some(Draw { link: chain.link(self.tree()[self.head].depth()), ..draw.clone() })
    }

    /// How the draw at a node falls, if it has been called and truly revealed.
    fn outcome_at(&self, node: NodeId) -> Option<Action> {
        let Draw { chain, nonce, link, .. } = self.draw_at(node)?;
        let depth = self.tree()[node].depth();
        let link = link.as_ref().filter(|link| Chain::leads_to(chain, link, depth))?;
        self.record(node).parse::<engine::Game>().ok()?.position().draw(random_number(nonce, link))
    }

    /// The seat whose action made the draw at a node due.
    fn caller(&self, node: NodeId) -> Side {
        self.player_of(node).unwrap_or_default()
    }

    fn draw_at(&self, node: NodeId) -> Option<&Draw> {
        self.facts.coin.find(&self.name_of(node))
    }

    /// Names a position alike in every copy.
    fn name_of(&self, node: NodeId) -> String {
        hash(&["position", &self.record(node)])
    }
}
