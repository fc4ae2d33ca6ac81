//! Statements that the prover settles, and what they tell of a value.
//!
//! A search for a yes or a no cuts off far more than a search for a value, and a few give the value.

use std::ops::Range;

use qttt_engine::{Player, Position, Score};

use crate::quantum::position::history::maker_of;

/// What an attacker is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A line, in a game where the defender's lines count for nothing and the defender tries only
    /// its best few moves. If even that fails, the attacker can't win. Success proves nothing.
    AnyLine,
    /// A win, on the tie-break or not.
    Win,
    /// A win in which the defender has no line.
    Outright,
}

/// The attacker can force its aim, by the mark whose subscript is `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) attacker: Player,
    pub(crate) aim: Aim,
    pub(crate) last: usize,
}

/// The `last` of a claim that has the whole game.
pub(crate) const THE_END: usize = 64;

impl Claim {
    /// The claims to a win, and to an outright one, by a mark of the attacker's own.
    pub(crate) fn wins_by(last: usize) -> [Self; 2] {
        [Aim::Win, Aim::Outright].map(|aim| Self { attacker: maker_of(last), aim, last })
    }

    pub(crate) fn wins_by_each(marks: Range<usize>) -> Vec<Self> {
        let mut claims = Vec::new();
        marks.for_each(|last| claims.extend(Self::wins_by(last)));
        claims
    }

    /// Whether it holds in a game that has ended with this score.
    pub(crate) fn is_met_by(self, score: Score, end: &Position) -> bool {
        let won = match self.aim {
            Aim::Outright => score == Score::win(self.attacker),
            Aim::AnyLine | Aim::Win => score.winner() == Some(self.attacker),
        };
        won && usize::from(end.next_mark().subscript()) - 1 <= self.last
    }

    /// The attacker's margin if it holds, in half points.
    fn margin(self) -> i8 {
        if self.aim == Aim::Outright { 2 } else { 1 }
    }
}

/// What is proven of a player's margin under perfect play, in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) player: Player,
    pub(crate) least: i8,
    pub(crate) most: i8,
    /// The marks by which the winner, if there is one, is known to win, and to win outright.
    pub(crate) won_by: [usize; 2],
}

impl Bounds {
    pub(crate) fn unknown(player: Player) -> Self {
        Self { player, least: -2, most: 2, won_by: [usize::MAX; 2] }
    }

    pub(crate) fn is_proven(self) -> bool {
        self.least == self.most
    }

    pub(crate) fn seen_by(self, player: Player) -> Self {
        if player == self.player {
            return self;
        }
        Self { player, least: -self.most, most: -self.least, ..self }
    }

    /// Whether a claim may yet go either way.
    pub(crate) fn leave_open(self, claim: Claim) -> bool {
        let Self { least, most, .. } = self.seen_by(claim.attacker);
        least < claim.margin() && claim.margin() <= most
    }

    /// Whether it is also time to settle it: an outright win is asked only of a known winner.
    pub(crate) fn turns_on(self, claim: Claim) -> bool {
        self.leave_open(claim)
            && (claim.aim != Aim::Outright || self.seen_by(claim.attacker).least > 0)
    }

    pub(crate) fn learn(&mut self, claim: Claim, holds: bool) {
        let mut seen = self.seen_by(claim.attacker);
        if holds && claim.aim != Aim::AnyLine {
            seen.least = seen.least.max(claim.margin());
            for mark in &mut seen.won_by[..claim.margin() as usize] {
                *mark = claim.last.min(*mark);
            }
        } else if !holds && claim.last == THE_END {
            seen.most = seen.most.min(claim.margin() - 1);
        }
        *self = seen.seen_by(self.player);
    }

    /// The least and the most for X.
    pub(crate) fn scores(self) -> [Score; 2] {
        use Score::{Draw, OWins, OWinsTieBreak, XWins, XWinsTieBreak};
        let Self { least, most, .. } = self.seen_by(Player::X);
        let scores = [OWins, OWinsTieBreak, Draw, XWinsTieBreak, XWins];
        [least, most].map(|margin| scores[(margin + 2) as usize])
    }
}
