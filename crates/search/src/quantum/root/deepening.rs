//! Ever deeper searches of a position's moves, with the prover as a check on the leader.

use crate::quantum::evaluation::eval::Eval;
use crate::quantum::lookahead::search::Lookahead;
use crate::quantum::lookahead::window::Window;
use crate::quantum::root::moves::{RootMove, RootMoves};
use crate::quantum::root::proofs::Proofs;
use crate::sliced::Shared;

/// The root searches this many times as many moves as other nodes before it cuts their depth.
const ROOT_PATIENCE: usize = 4;

pub(crate) struct Deepening {
    lookahead: Box<dyn Lookahead>,
    /// A narrow search misses quiet refutations, so no move leads until this has checked it.
    pub(crate) proofs: Option<Proofs>,
    root: Shared<RootMoves>,
}

impl Deepening {
    /// Starts the moves in the order of their static evaluations.
    pub(crate) fn new(mut lookahead: Box<dyn Lookahead>, root: Shared<RootMoves>) -> Self {
        let actions: Vec<_> = root.get().moves.iter().map(|each| each.action).collect();
        for (each, rating) in root.get().moves.iter_mut().zip(lookahead.static_evals(&actions)) {
            each.rating = rating;
        }
        root.get().prefer_by_rating();
        Self { lookahead, proofs: None, root }
    }

    /// Searches every move to a depth, but only for whether it beats the best so far.
    pub(crate) async fn find_leader(&mut self, depth: i32) {
        let ranking = self.root.get().ranking();
        let (mut window, mut leader, mut rank) = (Window::whole(depth), None, 0);
        for place in ranking {
            if self.is_lost(place) {
                continue;
            }
            // The prover may have refuted the leader meanwhile.
            if leader.take_if(|&mut leader| self.is_lost(leader)).is_some() {
                (window, rank) = (Window::whole(depth), 0);
            }
            let first =
                if leader.is_some() { window.null_window(rank / ROOT_PATIENCE) } else { window };
            let mut rating = self.rate(place, first).await;
            if leader.is_some() && rating > window.alpha {
                rating = self.rate(place, window).await;
            }
            rank += 1;
            if rating > window.alpha && self.is_safe(place).await {
                (window.alpha, leader) = (rating, Some(place));
                self.root.get().promote(place);
            }
            self.root.get().moves[place].rating = rating;
        }
        if let (1, Some(leader)) = (depth, leader) {
            self.root.get().prefer_by_rating();
            self.root.get().promote(leader);
        }
    }

    /// Searches every move to a depth for its own rating.
    pub(crate) async fn rate_all(&mut self, depth: i32) {
        let ranking = self.root.get().ranking();
        for place in ranking {
            if !self.root.get().moves[place].bounds.is_proven() {
                let rating = self.rate(place, Window::whole(depth)).await;
                self.root.get().moves[place].own_rating = rating;
                if rating.is_lost() {
                    self.is_safe(place).await;
                }
            }
        }
    }

    fn is_lost(&self, place: usize) -> bool {
        self.root.get().moves[place].bounds.most < 0
    }

    /// Whether the opponent has no win in two after a move, nor any other that is known.
    async fn is_safe(&mut self, place: usize) -> bool {
        if let Some(proofs) = &mut self.proofs {
            proofs.check_for_short_loss(place).await;
        }
        !self.is_lost(place)
    }

    /// What a move is worth to the player who takes it, with its noise.
    async fn rate(&mut self, place: usize, window: Window) -> Eval {
        let RootMove { action, noise, .. } = self.root.get().moves[place];
        let [alpha, beta] = [window.alpha, window.beta].map(|bound| bound.plus(-noise));
        self.lookahead.rate_action(action, Window { alpha, beta, ..window }).await.plus(noise)
    }
}
