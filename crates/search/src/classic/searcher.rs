//! What the searches that can pause have in common.

use std::pin::Pin;
use std::sync::Arc;

use crate::classic::entry::Entry;
use crate::classic::node_result::NodeResult;
use crate::classic::position::board::Board;
use crate::classic::root_moves::RootMoves;
use crate::sliced::Budget;
use crate::table::{Key, TranspositionTable};

/// No line of play is followed further than this, which keeps the stack small.
pub(crate) const LONGEST_LINE: u8 = 64;
/// The nodes that it takes to reach an entry, which is seldom in the processor's cache.
const TABLE_COST: i64 = 3;

/// A recursive search. Like the others, it gives no result if it runs into the limit.
pub(crate) type Pending<'a> = Pin<Box<dyn Future<Output = Option<NodeResult>> + Send + 'a>>;

/// Which moves a search tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// The promising ones.
    Selective,
    /// All, so that enough depth can prove a draw.
    Full,
    /// All, to the end of the game, so that every score is exact.
    Exhaustive,
}

pub(crate) struct Searcher {
    pub(crate) board: Board,
    pub(crate) root: RootMoves,
    pub(crate) breadth: Breadth,
    /// Whether it follows forcing sequences beyond its depth.
    pub(crate) follows_threats: bool,
    /// The board's work at which searching stops.
    pub(crate) limit: i64,
    table: Arc<TranspositionTable>,
    budget: Budget,
    /// The part of the board's work that the budget has paid for.
    paid: i64,
}

impl Searcher {
    pub(crate) fn new(
        board: Board,
        root: RootMoves,
        breadth: Breadth,
        table: Arc<TranspositionTable>,
        budget: Budget,
    ) -> Self {
        let follows_threats = breadth != Breadth::Exhaustive;
        Self { board, root, breadth, follows_threats, limit: i64::MAX, table, budget, paid: 0 }
    }

    pub(crate) fn become_exhaustive(&mut self) {
        (self.breadth, self.follows_threats) = (Breadth::Exhaustive, false);
        self.board.bring_all_into_play();
        // What the table holds of the selective search is not exact.
        self.board.key = self.board.key.then(0);
    }

    /// Pays for a step and the work before it, and gives nothing if that passes the limit.
    pub(crate) async fn pay(&mut self) -> Option<()> {
        /// Small change is left to add up.
        const LEAST_PAYMENT: i64 = 64;
        self.board.work += 3;
        if self.board.work - self.paid >= LEAST_PAYMENT {
            self.budget.spend(self.board.work - self.paid).await;
            self.paid = self.board.work;
        }
        (self.board.work <= self.limit).then_some(())
    }

    pub(crate) fn probe(&mut self, key: Key) -> Option<Entry> {
        self.board.work += TABLE_COST;
        self.table.get(key).map(Entry::unpack)
    }

    pub(crate) fn store(&self, key: Key, entry: Entry) {
        self.table.put(key, entry.depth, entry.pack());
    }
}
