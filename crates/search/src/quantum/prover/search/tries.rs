//! Goes through the moves of one node.

use super::{Pending, ProofSearch, RANKED_MOVES};
use crate::quantum::evaluation::moves::Move;
use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::Step;
use crate::quantum::prover::attempt::{Attempt, Landings};
use crate::quantum::prover::turns::Turns;
use crate::sliced::Boxed;

impl<const N: usize> ProofSearch<N> {
    /// The node's answer, if another thread has found it meanwhile.
    fn answer_from_others(&self, open: Pending<N>) -> Option<bool> {
        open.is_shared().then(|| self.answer_from(self.look_up(open.key)))?
    }

    /// Tries the moves from `start` on. One that another thread is searching is put off to the end.
    pub(super) async fn try_in_order(&mut self, open: Pending<N>, start: usize) -> Option<bool> {
        let first_round = start + 1..self.moves.stack.len();
        let (mut landings, mut place) = (Landings::default(), start);
        while place < self.moves.stack.len() {
            if place < start + RANKED_MOVES && place < first_round.end {
                self.moves.bring_best_to(place);
            }
            let (next, may_wait) = (self.moves.stack[place], first_round.contains(&place));
            place += 1;
            if let Some(succeeds) = self.answer_from_others(open) {
                return Some(succeeds);
            }
            match self.try_move(open.lines_left, next, may_wait, &mut landings).await {
                Attempt::Fails => {}
                Attempt::Busy => self.moves.stack.push(Move { rating: f32::MIN, ..next }),
                last => return last.answer(),
            }
        }
        Some(false)
    }

    /// Tries the moves from `start` on, each for a while, until one succeeds or all have failed.
    pub(super) fn try_in_turns(
        &mut self,
        open: Pending<N>,
        start: usize,
    ) -> Boxed<'_, Option<bool>> {
        Box::pin(async move {
            let mut turns =
                Turns::new(&self.moves.stack[start..], self.thresholds.first_turn_nodes);
            let (outer_end, mut landings) = (self.turn_ends, Landings::default());
            while let Some(turn) = turns.next() {
                if let Some(succeeds) = self.answer_from_others(open) {
                    return Some(succeeds);
                }
                self.turn_ends = outer_end.min(self.budget.spent().saturating_add(turn.nodes));
                let attempt =
                    self.try_move(open.lines_left, turn.of, turn.may_wait, &mut landings).await;
                self.turn_ends = outer_end;
                match attempt {
                    Attempt::Succeeds => return Some(true),
                    Attempt::Unfinished if self.budget.spent() > outer_end => return None,
                    _ => turns.report(attempt),
                }
            }
            Some(false)
        })
    }

    /// Whether the mover gets their way by a move, whichever way the opponent collapses it.
    #[inline]
    pub(super) async fn try_move(
        &mut self,
        lines_left: LiveLines<N>,
        next: Move,
        may_wait: bool,
        landings: &mut Landings,
    ) -> Attempt {
        if next.closes() && next.gaps.iter().any(|gap| landings.bad.has(gap.index())) {
            return Attempt::Fails;
        }
        for step in next.steps() {
            let landing = step.landing();
            let suits = match self.ending(lines_left, step) {
                Some(suits) => suits,
                None if landings.good.meets(landing) => true,
                None => {
                    self.node.play(step);
                    let refuted = match self.shortcut() {
                        Ok(refuted) => Ok(refuted),
                        Err(reply) if reply.entry.is_under_way() && may_wait => Err(Attempt::Busy),
                        Err(reply) => self.search(reply).await.ok_or(Attempt::Unfinished),
                    };
                    self.node.take_back(step);
                    match refuted {
                        Ok(refuted) => !refuted,
                        Err(no_answer) => return no_answer,
                    }
                }
            };
            if !suits {
                landings.bad = landings.bad | landing;
                return Attempt::Fails;
            }
            landings.good = landings.good | landing;
        }
        Attempt::Succeeds
    }

    /// Whether the mover gets their way by a move, if that is known with no search.
    pub(super) fn recall(&mut self, next: Move) -> Option<bool> {
        let lines_left = self.node.lines_left(self.leaves.marks_to_come(&self.node));
        let mut all_suit = Some(true);
        for step in next.steps() {
            let suits = self.ending(lines_left, step).or_else(|| {
                self.node.play(step);
                let refuted = self.shortcut().ok();
                self.node.take_back(step);
                Some(!refuted?)
            });
            if suits == Some(false) {
                return suits;
            }
            all_suit = all_suit.and(suits);
        }
        all_suit
    }

    /// Whether a step suits the mover, if it completes a line.
    #[inline]
    fn ending(&mut self, lines_left: LiveLines<N>, step: Step) -> Option<bool> {
        let Step::Land(gap) = step else { return None };
        let complete = self.node.completed(lines_left, gap);
        (!complete.is_empty()).then(|| self.leaves.suits(&self.node, complete, &[gap.index()]))
    }
}
