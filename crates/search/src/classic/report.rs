//! The answers, kept in agreement at every pause: the choice has the position's value, and no
//! action has a better one.

use qttt_engine::{Action, Player, Square};

use super::verdict::{LIKELY_WIN, Verdict};
use crate::inquiry::Answers;
use crate::sliced::Findings;

pub(super) struct Report {
    answers: Findings<Answers>,
    mover: Player,
    /// On the position. Its square is the choice.
    verdict: Verdict,
    /// On each action that the answers list, from a search of its own.
    ratings: Vec<Verdict>,
}

impl Report {
    pub(super) fn new(answers: Findings<Answers>, mover: Player) -> Self {
        let unrated = |&(action, _): &(Action, _)| match action {
            Action::Classic(square) => Verdict::guess(0).by(square.index()),
            _ => Verdict::guess(0),
        };
        let ratings = answers.get().actions.iter().map(unrated).collect();
        Self { answers, mover, verdict: Verdict::guess(0), ratings }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub(super) fn action_count(&self) -> usize {
        self.ratings.len()
    }

    /// The square of an action, if a search of its own could add to what is known.
    pub(super) fn in_doubt(&self, index: usize) -> Option<usize> {
        let rating = self.ratings[index];
        let settled = rating.is_proof() || self.verdict.is_loss();
        rating.square.filter(|_| !settled && rating.square != self.verdict.square).map(usize::from)
    }

    /// Changes the choice but not the value. Like the next two, it returns the nodes that it took.
    pub(super) fn prefer(&mut self, square: usize) -> i64 {
        self.conclude(self.verdict.by(square))
    }

    /// Takes a new verdict on the position, unless its move is known to be worse than it says.
    pub(super) fn conclude(&mut self, verdict: Verdict) -> i64 {
        let verdict = Verdict { square: verdict.square.or(self.verdict.square), ..verdict };
        let refutes = |rating: &Verdict| rating.square == verdict.square && rating.is_loss();
        if verdict.is_proof() || !self.ratings.iter().any(refutes) {
            self.verdict = verdict;
            let mut answers = self.answers.get();
            answers.value = verdict.value(self.mover);
            answers.choice = verdict.square.map(|at| Action::Classic(Square::from_index(at)));
            for (action, &rating) in answers.actions.iter_mut().zip(&self.ratings) {
                action.1 = self.reconcile(rating).value(self.mover);
            }
        }
        1 + self.ratings.len() as i64 / 4
    }

    pub(super) fn rate(&mut self, index: usize, rating: Verdict) -> i64 {
        self.ratings[index] = rating;
        if rating.is_win() && rating.score > self.verdict.score {
            return self.conclude(rating);
        }
        self.answers.get().actions[index].1 = self.reconcile(rating).value(self.mover);
        1
    }

    /// Corrects the verdict on an action by the deeper one on the position, which none can beat.
    fn reconcile(&self, rating: Verdict) -> Verdict {
        if rating.square == self.verdict.square || self.verdict.is_loss() {
            self.verdict
        } else if rating.is_proof()
            && (self.verdict.is_proof() || rating.score < self.verdict.score)
        {
            rating
        } else {
            // Falling short by the least amount keeps the choice alone at the top.
            Verdict::guess(rating.score.min(self.verdict.score - 1).max(-LIKELY_WIN))
        }
    }
}
