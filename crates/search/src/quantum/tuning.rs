//! What `examples/train.rs` needs to fit the network. It is no part of the crate's interface.

use std::sync::Arc;

use qttt_engine::Position;

use crate::Search;
use crate::quantum::evaluation::eval::Eval;
pub use crate::quantum::evaluation::network::{Features, lead, units};
pub use crate::quantum::evaluation::weights::{FEATURES, UNITS, Weights, weights_for};
use crate::quantum::lookahead::search::lookahead;
use crate::quantum::lookahead::window::Window;
use crate::sliced::{Budget, Sliced};
use crate::table::TranspositionTable;

const TABLE_BYTES: usize = 1 << 22;

/// Labels positions with what the lookahead finds.
#[derive(Debug)]
pub struct Labeller(Arc<TranspositionTable>);

impl Labeller {
    /// None, if there is no memory for its table.
    pub fn new() -> Option<Self> {
        TranspositionTable::new(TABLE_BYTES).ok().map(Arc::new).map(Self)
    }

    /// The network's input, if the lookahead could stop in this position.
    pub fn features(&self, position: &Position) -> Option<Features> {
        lookahead(position, &self.0, &Budget::default()).features()
    }

    /// What the network should say of the mover's prospects, from -1 to 1, by a search of so many nodes.
    pub fn label(&self, position: &Position, nodes: u64) -> f32 {
        self.0.age();
        let mut search = Sliced::new(Eval::EVEN, |budget, found| {
            let mut lookahead = lookahead(position, &self.0, &budget);
            async move {
                for depth in 1..=12 {
                    let deeper = lookahead.rate_position(Window::whole(depth)).await;
                    *found.get() = deeper;
                }
            }
        });
        search.advance(nodes);
        let found = *search.shared.get();
        match position.setup().has_chance() {
            true => (f32::from(found.0) / f32::from(Eval::POINT.0)).clamp(-1.0, 1.0),
            false => found.lead().tanh(),
        }
    }
}
