use std::sync::Arc;

use qttt_engine::Position;

use crate::job::Goal;
use crate::quantum::root::moves::RootMoves;
use crate::sliced::Shared;
use crate::table::TranspositionTable;

/// What each of the searches is given.
#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) position: Position,
    pub(crate) goal: Goal,
    pub(crate) table: Arc<TranspositionTable>,
    pub(crate) root: Shared<RootMoves>,
}
