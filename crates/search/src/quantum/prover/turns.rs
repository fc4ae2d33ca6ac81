//! The schedule by which the moves of a large node take turns.
//!
//! Of two moves that succeed, one may have a proof a hundred times the other's, and the order of
//! moves can't tell which. So each gets a limited number of nodes, and more in every round. The table
//! keeps what a move's earlier turns have settled.

use crate::quantum::evaluation::moves::Move;
use crate::quantum::prover::attempt::Attempt;

/// Each round gives a move this many times as much as the one before.
const GROWTH: f64 = 3.0;

pub(crate) struct Turn {
    pub(crate) of: Move,
    pub(crate) nodes: i64,
    /// Whether it is to be left to another thread that is searching it.
    pub(crate) may_wait: bool,
}

pub(crate) struct Turns {
    /// Those that are not known to fail, best first.
    moves: Vec<Move>,
    fewest_nodes: f64,
    /// What the best move gets in this round, as a multiple of the fewest.
    scale: f64,
    /// The next move's place, and how many before it have had a turn in this round.
    place: usize,
    rank: usize,
    /// Once one move has failed, all are likely to, and threads do best on different ones.
    may_wait: bool,
}

impl Turns {
    pub(crate) fn new(moves: &[Move], fewest_nodes: i64) -> Self {
        let mut moves = moves.to_vec();
        moves.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        let fewest_nodes = fewest_nodes as f64;
        Self { moves, fewest_nodes, scale: 1.0, place: 0, rank: 0, may_wait: false }
    }

    /// None once every move has failed.
    pub(crate) fn next(&mut self) -> Option<Turn> {
        if self.place >= self.moves.len() || self.share() < 1.0 {
            if self.rank == 0 {
                // All that are left are busy, so this thread joins in.
                self.may_wait = false;
            } else {
                self.scale *= GROWTH;
            }
            (self.place, self.rank) = (0, 0);
        }
        let nodes = (self.share() * self.fewest_nodes) as i64;
        Some(Turn { of: *self.moves.get(self.place)?, nodes, may_wait: self.may_wait })
    }

    /// Takes in what came of the latest turn.
    pub(crate) fn report(&mut self, attempt: Attempt) {
        if attempt == Attempt::Fails {
            self.moves.remove(self.place);
            self.may_wait = true;
        } else {
            self.place += 1;
            self.rank += usize::from(attempt != Attempt::Busy);
        }
    }

    /// The shares fall as the rank to the power of 1.5, so that together they stay under 2.7 times the first.
    fn share(&self) -> f64 {
        let rank = (self.rank + 1) as f64;
        self.scale / (rank * rank.sqrt())
    }
}
