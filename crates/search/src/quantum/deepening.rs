//! Ever deeper searches of a position's candidates, with the prover as a check on the leader.

use super::proofs::Proofs;
use super::rating::Rating;
use super::searches::Estimate;
use super::standings::{Candidate, Standings};
use super::window::Window;
use crate::sliced::Findings;

/// The root searches this many times as many moves as other nodes before it cuts their depth.
const ROOT_PATIENCE: usize = 4;

pub(super) struct Deepening {
    lookahead: Box<dyn Estimate>,
    /// A narrow search misses quiet refutations, so no candidate leads until this has vetted it.
    pub(super) proofs: Option<Proofs>,
    standings: Findings<Standings>,
}

impl Deepening {
    /// Starts the candidates in the order of their looks.
    pub(super) fn new(mut lookahead: Box<dyn Estimate>, standings: Findings<Standings>) -> Self {
        let actions: Vec<_> = standings.get().candidates.iter().map(|each| each.action).collect();
        for (each, rating) in standings.get().candidates.iter_mut().zip(lookahead.looks(&actions)) {
            each.rating = rating;
        }
        standings.get().favour_by_rating();
        Self { lookahead, proofs: None, standings }
    }

    /// Searches every candidate to a depth, but only for whether it beats the best so far.
    pub(super) async fn find_leader(&mut self, depth: i32) {
        let ranking = self.standings.get().ranking();
        let (mut window, mut leader, mut rank) = (Window::whole(depth), None, 0);
        for place in ranking {
            if self.is_lost(place) {
                continue;
            }
            // The prover may have refuted the leader meanwhile.
            if leader.take_if(|&mut leader| self.is_lost(leader)).is_some() {
                (window, rank) = (Window::whole(depth), 0);
            }
            let first = if leader.is_some() { window.scout(rank / ROOT_PATIENCE) } else { window };
            let mut rating = self.rate(place, first).await;
            if leader.is_some() && rating > window.alpha {
                rating = self.rate(place, window).await;
            }
            rank += 1;
            if rating > window.alpha && self.is_safe(place).await {
                (window.alpha, leader) = (rating, Some(place));
                self.standings.get().promote(place);
            }
            self.standings.get().candidates[place].rating = rating;
        }
        if let (1, Some(leader)) = (depth, leader) {
            self.standings.get().favour_by_rating();
            self.standings.get().promote(leader);
        }
    }

    /// Searches every candidate to a depth for its own rating.
    pub(super) async fn rate_all(&mut self, depth: i32) {
        let ranking = self.standings.get().ranking();
        for place in ranking {
            if !self.standings.get().candidates[place].bounds.is_proven() {
                let rating = self.rate(place, Window::whole(depth)).await;
                self.standings.get().candidates[place].own_rating = rating;
                if rating.is_lost() {
                    self.is_safe(place).await;
                }
            }
        }
    }

    fn is_lost(&self, place: usize) -> bool {
        self.standings.get().candidates[place].bounds.most < 0
    }

    /// Whether the opponent has no win in two after a candidate, nor any other that is known.
    async fn is_safe(&mut self, place: usize) -> bool {
        if let Some(proofs) = &mut self.proofs {
            proofs.vet(place).await;
        }
        !self.is_lost(place)
    }

    /// What a candidate is worth to the player who takes it, with their whim.
    async fn rate(&mut self, place: usize, window: Window) -> Rating {
        let Candidate { action, whim, .. } = self.standings.get().candidates[place];
        let [alpha, beta] = [window.alpha, window.beta].map(|bound| bound.plus(-whim));
        self.lookahead.rate_action(action, Window { alpha, beta, ..window }).await.plus(whim)
    }
}
