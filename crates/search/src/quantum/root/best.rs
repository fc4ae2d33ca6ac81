//! The two searches that answer a question at full strength.

use crate::job::Goal;
use crate::quantum::lookahead::search::lookahead;
use crate::quantum::position::can_solve;
use crate::quantum::prover::claim::Claim;
use crate::quantum::root::deepening::Deepening;
use crate::quantum::root::proofs::{Proofs, claims, first_mark};
use crate::quantum::root::task::Task;
use crate::sliced::Budget;

/// When only the value is asked for, a better estimate than this gives is not worth the proof's time.
const ESTIMATE_NODES: i64 = 3_000_000;
/// Late moves are searched less deeply, so seeing a game's end takes a depth beyond its length.
const SPARE_DEPTH: usize = 4;

impl Task {
    /// Looks for wins in one and in two, and then rates the moves ever more deeply.
    pub(crate) async fn estimate(self, budget: Budget) {
        let Self { position, goal, table, root } = &self;
        let mut proofs = Proofs::new(&self, &budget);
        // Where all is soon proven, the moves stay in their order, which for a bot is random.
        let deepening = (!can_solve(position))
            .then(|| Deepening::new(lookahead(position, table, &budget), root.clone()));

        let (first, own_move) =
            (first_mark(position), usize::from(position.next_mark().subscript()));
        proofs.settle_all(&Claim::wins_by_each(first..own_move + 2)).await;
        root.get().screened = true;
        let Some(mut deepening) = deepening else { return };
        proofs.prove_best_move(&Claim::wins_by(own_move + 2)).await;

        deepening.proofs = Some(proofs);
        let marks_left = position.setup().area() + 1 - first;
        // The leader and the rest get about as much time each.
        let (mut credit, mut depth_of_all) = (0, 0);
        for depth in 1..=(marks_left + SPARE_DEPTH) as i32 {
            if *goal == Goal::Value && budget.spent() > ESTIMATE_NODES {
                return;
            }
            credit -= budget.spent();
            deepening.find_leader(depth).await;
            credit += budget.spent();
            if *goal == Goal::EveryValue && credit > 0 {
                depth_of_all += 1;
                credit += budget.spent();
                deepening.rate_all(depth_of_all).await;
                credit -= budget.spent();
            }
        }
    }

    /// Proves all that the goal asks for. Once this is done, the answer is final.
    pub(crate) async fn prove(self, budget: Budget) {
        let quickest = claims(&self.position, !can_solve(&self.position));
        if self.goal == Goal::Value {
            return self.settle_value(&quickest, &budget).await;
        }
        let mut proofs = Proofs::new(&self, &budget);
        if self.goal == Goal::EveryValue {
            proofs.recall_refutations(&quickest);
        }
        proofs.prove_best_move(&claims(&self.position, true)).await;
        match self.goal {
            Goal::EveryValue => proofs.settle_all(&quickest).await,
            _ => proofs.find_swindle(&self.position, &budget).await,
        }
    }
}
