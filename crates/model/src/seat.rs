use qttt_engine::NodeId;
use serde::{Deserialize, Serialize};

use crate::facts::is_default;
use crate::paths::Paths;

/// All that one seat has told the other, by link or over a relay.
///
/// In a game, `path` is a node of the tree. In a message it is a record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatState<Path = NodeId> {
    /// Rises whenever the seat says something new. It is 0 until the seat has said anything.
    #[serde(default)]
    pub counter: u32,
    /// What the player calls themself, or nothing.
    pub name: String,
    /// The number of takebacks that had been agreed when the seat gave its `path`.
    pub round: u32,
    /// The game as far as the seat knew it. This is also its receipt for the other seat's moves.
    #[serde(rename = "line")]
    pub path: Path,
    /// The shortest that the path would be, if one of this round's takeback requests were granted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takeback_to: Option<usize>,
    /// Its latest offer of a draw, or request for a takeback.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// Its answer to the other seat's latest offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<OfferAnswer>,
    /// Whether it has resigned.
    pub resigned: bool,
    /// Whether it knows that the game has ended.
    pub over: bool,
    /// Its public key for a rematch, once it has offered or accepted one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<String>,
    /// Its latest offer of a rematch. That is kept apart, since an agreed draw rests on `offer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_offer: Option<Offer>,
    /// Its answer to the other seat's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_answer: Option<OfferAnswer>,
}

/// What one seat has asked of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Offer {
    /// Larger than that of any earlier offer from the same seat.
    pub id: u32,
    /// What is offered.
    pub kind: OfferKind,
    /// The round in which it was made.
    pub round: u32,
    /// The number of actions that had been played.
    pub at: usize,
    /// Whether the seat has withdrawn it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdrawn: bool,
}

/// What a seat may ask of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum OfferKind {
    /// To end the game 0–0.
    Draw,
    /// To go back to before the asking seat's latest decision.
    Takeback,
    /// To play again, with the sides swapped.
    Rematch,
}

/// The answer to an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OfferAnswer {
    /// The offer's ID.
    pub id: u32,
    /// Whether it is accepted.
    pub yes: bool,
}

impl<Path> SeatState<Path> {
    /// The same state, with its path in another form.
    pub(crate) fn with_path<Other>(&self, path: Other) -> SeatState<Other> {
        SeatState {
            counter: self.counter,
            name: self.name.clone(),
            round: self.round,
            path,
            takeback_to: self.takeback_to,
            offer: self.offer,
            answer: self.answer,
            resigned: self.resigned,
            over: self.over,
            rematch: self.rematch.clone(),
            rematch_offer: self.rematch_offer,
            rematch_answer: self.rematch_answer,
        }
    }

    pub(crate) fn offer_mut(&mut self, kind: OfferKind) -> &mut Option<Offer> {
        if kind == OfferKind::Rematch { &mut self.rematch_offer } else { &mut self.offer }
    }

    pub(crate) fn answer_mut(&mut self, kind: OfferKind) -> &mut Option<OfferAnswer> {
        if kind == OfferKind::Rematch { &mut self.rematch_answer } else { &mut self.answer }
    }

    pub(crate) fn answer_to(&self, kind: OfferKind) -> Option<OfferAnswer> {
        if kind == OfferKind::Rematch { self.rematch_answer } else { self.answer }
    }
}

impl SeatState {
    /// Adds what the same seat has said in another copy, such as one in a second browser. Both paths
    /// are nodes of `paths`.
    pub(crate) fn merge(&mut self, other: Self, paths: &Paths) {
        if other.round > self.round {
            (self.round, self.path, self.takeback_to) =
                (other.round, other.path, other.takeback_to);
        } else if other.round == self.round {
            self.path = paths.further(self.path, other.path, true);
            self.takeback_to = self.takeback_to.into_iter().chain(other.takeback_to).min();
        }
        if (other.counter, &other.name) > (self.counter, &self.name) {
            (self.counter, self.name) = (other.counter, other.name);
        }
        self.offer = self.offer.max(other.offer);
        self.answer = self.answer.max(other.answer);
        self.resigned |= other.resigned;
        self.over |= other.over;
        self.rematch = self.rematch.take().max(other.rematch);
        self.rematch_offer = self.rematch_offer.max(other.rematch_offer);
        self.rematch_answer = self.rematch_answer.max(other.rematch_answer);
    }
}
