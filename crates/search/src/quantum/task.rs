//! The two searches that answer a question at full strength.

use std::sync::Arc;

use qttt_engine::Position;

use super::can_solve;
use super::claim::Claim;
use super::deepening::Deepening;
use super::proofs::{Proofs, agenda, first_mark};
use super::searches::lookahead;
use super::standings::Standings;
use crate::inquiry::Goal;
use crate::sliced::{Findings, Fuel};
use crate::table::TranspositionTable;

/// When only the value is asked for, a better estimate than this gives is not worth the proof's time.
const ESTIMATE_NODES: i64 = 3_000_000;
/// Late moves are searched less deeply, so seeing a game's end takes a depth beyond its length.
const SPARE_DEPTH: usize = 4;

/// What each of the searches is given.
#[derive(Clone)]
pub(super) struct Task {
    pub(super) position: Position,
    pub(super) goal: Goal,
    pub(super) table: Arc<TranspositionTable>,
    pub(super) standings: Findings<Standings>,
}

impl Task {
    /// Looks for wins in one and in two, and then rates the candidates ever more deeply.
    pub(super) async fn estimate(self, fuel: Fuel) {
        let Self { position, goal, table, standings } = &self;
        let mut proofs = Proofs::new(&self, &fuel);
        // Where all is soon proven, the candidates stay in their order, which for a bot is random.
        let deepening = (!can_solve(position))
            .then(|| Deepening::new(lookahead(position, table, &fuel), standings.clone()));

        let (first, own_move) =
            (first_mark(position), usize::from(position.next_mark().subscript()));
        proofs.settle_all(&Claim::wins_by_each(first..own_move + 2)).await;
        standings.get().screened = true;
        let Some(mut deepening) = deepening else { return };
        proofs.find_witnesses(&Claim::wins_by(own_move + 2)).await;

        deepening.proofs = Some(proofs);
        let marks_left = position.setup().area() + 1 - first;
        // The leader and the rest get about as much time each.
        let (mut credit, mut depth_of_all) = (0, 0);
        for depth in 1..=(marks_left + SPARE_DEPTH) as i32 {
            if *goal == Goal::Value && fuel.burnt() > ESTIMATE_NODES {
                return;
            }
            credit -= fuel.burnt();
            deepening.find_leader(depth).await;
            credit += fuel.burnt();
            if *goal == Goal::EveryValue && credit > 0 {
                depth_of_all += 1;
                credit += fuel.burnt();
                deepening.rate_all(depth_of_all).await;
                credit -= fuel.burnt();
            }
        }
    }

    /// Proves all that the goal asks for. Once this is done, the answer is final.
    pub(super) async fn prove(self, fuel: Fuel) {
        let mut proofs = Proofs::new(&self, &fuel);
        let quickest = agenda(&self.position, !can_solve(&self.position));
        if self.goal == Goal::Value {
            return proofs.settle_value(&quickest).await;
        }
        proofs.find_witnesses(&agenda(&self.position, true)).await;
        match self.goal {
            Goal::EveryValue => proofs.settle_all(&quickest).await,
            _ => proofs.set_trap(&self.position, &fuel).await,
        }
    }
}
