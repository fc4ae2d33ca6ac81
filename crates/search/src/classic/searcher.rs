//! What the searches that can pause have in common.

use std::pin::Pin;
use std::sync::Arc;

use super::board::Board;
use super::memo::Memo;
use super::report::Report;
use super::verdict::Verdict;
use crate::sliced::Fuel;
use crate::table::{Key, TranspositionTable};

/// No line of play is followed further than this, which keeps the stack small.
pub(super) const LONGEST_LINE: u8 = 64;
/// The nodes that it takes to reach an entry, which is seldom in the processor's cache.
const TABLE_COST: i64 = 3;

/// A recursive search. Like the others, it gives no verdict if it runs into the limit.
pub(super) type Pending<'a> = Pin<Box<dyn Future<Output = Option<Verdict>> + Send + 'a>>;

/// Which moves a search tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// The appealing ones.
    Selective,
    /// All, so that enough depth can prove a draw.
    Full,
    /// All, to the end of the game, so that every score is exact.
    Exhaustive,
}

pub(super) struct Searcher {
    pub(super) board: Board,
    pub(super) report: Report,
    pub(super) breadth: Breadth,
    /// Whether it follows forcing sequences beyond its depth.
    pub(super) farsighted: bool,
    /// The board's work at which searching stops.
    pub(super) limit: i64,
    table: Arc<TranspositionTable>,
    fuel: Fuel,
    /// The part of the board's work that the fuel has paid for.
    paid: i64,
}

impl Searcher {
    pub(super) fn new(
        board: Board,
        report: Report,
        breadth: Breadth,
        table: Arc<TranspositionTable>,
        fuel: Fuel,
    ) -> Self {
        let farsighted = breadth != Breadth::Exhaustive;
        Self { board, report, breadth, farsighted, limit: i64::MAX, table, fuel, paid: 0 }
    }

    pub(super) fn become_exhaustive(&mut self) {
        (self.breadth, self.farsighted) = (Breadth::Exhaustive, false);
        self.board.bring_all_into_play();
        // What the table holds of the selective search is not exact.
        self.board.key = self.board.key.then(0);
    }

    /// Pays for a step and the work before it, and gives nothing if that passes the limit.
    pub(super) async fn pay(&mut self) -> Option<()> {
        /// Small change is left to add up.
        const LEAST_PAYMENT: i64 = 64;
        self.board.work += 3;
        if self.board.work - self.paid >= LEAST_PAYMENT {
            self.fuel.spend(self.board.work - self.paid).await;
            self.paid = self.board.work;
        }
        (self.board.work <= self.limit).then_some(())
    }

    pub(super) fn recall(&mut self, key: Key) -> Option<Memo> {
        self.board.work += TABLE_COST;
        self.table.get(key).map(Memo::unpack)
    }

    pub(super) fn remember(&self, key: Key, memo: Memo) {
        self.table.put(key, memo.depth, memo.pack());
    }
}
