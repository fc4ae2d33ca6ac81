use qttt_engine::NodeId;
use serde::{Deserialize, Serialize};

use crate::lines::Lines;

/// All that one seat has told the other, by link or over a relay.
///
/// In a game, `line` is a node of the tree. In a message it is a record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatState<Line = NodeId> {
    /// Rises whenever the seat says something new. It is 0 until the seat has said anything.
    #[serde(default)]
    pub counter: u32,
    /// What the player calls themself, or nothing.
    pub name: String,
    /// The number of takebacks that had been agreed when the seat gave its `line`.
    pub round: u32,
    /// The game as far as the seat knew it. This is also its receipt for the other seat's moves.
    pub line: Line,
    /// The shortest that the line would be, if one of this round's takeback requests were granted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takeback_to: Option<usize>,
    /// Its latest offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// Its answer to the other seat's latest offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<OfferAnswer>,
    /// Whether it has resigned.
    pub resigned: bool,
    /// Whether it knows that the game has ended.
    pub over: bool,
    /// Its public key for a rematch, if it wants one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<String>,
}

/// An offer of a draw, or a request for a takeback.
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
}

/// The answer to an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OfferAnswer {
    /// The offer's ID.
    pub id: u32,
    /// Whether it is accepted.
    pub yes: bool,
}

impl<Line> SeatState<Line> {
    /// The same state, with its line in another form.
    pub(crate) fn with_line<Other>(&self, line: Other) -> SeatState<Other> {
        SeatState {
            counter: self.counter,
            name: self.name.clone(),
            round: self.round,
            line,
            takeback_to: self.takeback_to,
            offer: self.offer,
            answer: self.answer,
            resigned: self.resigned,
            over: self.over,
            rematch: self.rematch.clone(),
        }
    }
}

impl SeatState {
    /// Adds what the same seat has said in another copy, such as one in a second browser. Both lines
    /// are nodes of `lines`.
    pub(crate) fn merge(&mut self, other: Self, lines: &Lines) {
        if other.round > self.round {
            (self.round, self.line, self.takeback_to) =
                (other.round, other.line, other.takeback_to);
        } else if other.round == self.round {
            self.line = lines.further(self.line, other.line, true);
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
    }
}
