//! What the table remembers of a node for the prover.
//!
//! All aims share one entry, since whoever can't win can't win outright, and the converse.

use crate::quantum::prover::claim::Aim;

/// A set of facts about the attacker. It is empty for a node that is not in the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry(pub(crate) u64);

const WINS: u64 = 1;
const WINS_OUTRIGHT: u64 = 2;
const CANNOT_WIN: u64 = 4;
const CANNOT_WIN_OUTRIGHT: u64 = 8;
/// It got a line against a defender who tried only some moves.
const GETS_A_LINE: u64 = 16;
/// Some thread is searching the node.
const UNDER_WAY: u64 = 32;

impl Entry {
    /// Whether the attacker can force an aim, if that is known.
    pub(crate) fn holds(self, aim: Aim) -> Option<bool> {
        let (yes, no) = match aim {
            Aim::AnyLine => (WINS | GETS_A_LINE, CANNOT_WIN),
            Aim::Win => (WINS, CANNOT_WIN),
            Aim::Outright => (WINS_OUTRIGHT, CANNOT_WIN_OUTRIGHT),
        };
        (self.0 & (yes | no) != 0).then_some(self.0 & no == 0)
    }

    /// Adds what a search has found. Unless the defender has a line left, every win is outright.
    pub(crate) fn with(self, aim: Aim, defender_has_line: bool, holds: bool) -> Self {
        let facts = match (aim, holds) {
            (Aim::AnyLine, true) => GETS_A_LINE,
            (Aim::Win, true) if defender_has_line => WINS,
            (Aim::Outright, false) if defender_has_line => CANNOT_WIN_OUTRIGHT,
            (_, true) => WINS | WINS_OUTRIGHT,
            (_, false) => CANNOT_WIN | CANNOT_WIN_OUTRIGHT,
        };
        Self(self.0 & !UNDER_WAY | facts)
    }

    pub(crate) fn under_way(self, is: bool) -> Self {
        Self(if is { self.0 | UNDER_WAY } else { self.0 & !UNDER_WAY })
    }

    pub(crate) fn is_under_way(self) -> bool {
        self.0 & UNDER_WAY != 0
    }
}
