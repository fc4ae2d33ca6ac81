//! The answers, kept in agreement at every pause: the choice has the position's value, and no
//! action has a better one.

use qttt_engine::{Action, Player, Square};

use super::verdict::{LIKELY_WIN, Verdict};
use crate::Value;
use crate::inquiry::Answers;
use crate::sliced::Findings;

pub(super) struct Report {
    answers: Findings<Answers>,
    mover: Player,
    /// On the position. Its square is the choice.
    verdict: Verdict,
    /// Whether a search has given that verdict. Until then it holds only a choice.
    searched: bool,
    /// The square of each action that the answers list, and its verdict once it has had a search of
    /// its own.
    ratings: Vec<(u16, Option<Verdict>)>,
}

impl Report {
    pub(super) fn new(answers: Findings<Answers>, mover: Player) -> Self {
        let unrated = |&(action, _): &(Action, _)| match action {
            Action::Classic(square) => Some((square.index() as u16, None)),
            _ => None,
        };
        let ratings = answers.get().actions.iter().filter_map(unrated).collect();
        Self { answers, mover, verdict: Verdict::guess(0), searched: false, ratings }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub(super) fn is_all_proven(&self) -> bool {
        self.verdict.is_proof() && (0..self.action_count()).all(|it| self.in_doubt(it).is_none())
    }

    pub(super) fn action_count(&self) -> usize {
        self.ratings.len()
    }

    /// The square of an action, if a search of its own could add to what is known.
    pub(super) fn in_doubt(&self, index: usize) -> Option<usize> {
        let (square, rating) = self.ratings[index];
        let settled = rating.is_some_and(Verdict::is_proof) || self.verdict.is_loss();
        (!settled && Some(square) != self.verdict.square).then_some(square.into())
    }

    /// Changes the choice but not the value. Like the next two, it returns the nodes that it took.
    pub(super) fn prefer(&mut self, square: usize) -> i64 {
        self.publish(self.verdict.by(square))
    }

    /// Takes a new verdict on the position, unless its move is known to be worse than it says.
    pub(super) fn conclude(&mut self, verdict: Verdict) -> i64 {
        self.searched = true;
        self.publish(verdict)
    }

    pub(super) fn rate(&mut self, index: usize, rating: Verdict) -> i64 {
        self.ratings[index].1 = Some(rating);
        if rating.is_win() && rating.score > self.verdict.score {
            return self.conclude(rating);
        }
        self.answers.get().actions[index].1 = self.value_of(self.ratings[index]);
        1
    }

    fn publish(&mut self, verdict: Verdict) -> i64 {
        let verdict = Verdict { square: verdict.square.or(self.verdict.square), ..verdict };
        let refutes = |&(square, rating): &(u16, Option<Verdict>)| {
            Some(square) == verdict.square && rating.is_some_and(Verdict::is_loss)
        };
        if verdict.is_proof() || !self.ratings.iter().any(refutes) {
            self.verdict = verdict;
            let mut answers = self.answers.get();
            answers.value =
                if self.searched { verdict.value(self.mover) } else { Value::Unsearched };
            answers.choice = verdict.square.map(|at| Action::Classic(Square::from_index(at)));
            for (action, &rating) in answers.actions.iter_mut().zip(&self.ratings) {
                action.1 = self.value_of(rating);
            }
        }
        1 + self.ratings.len() as i64 / 4
    }

    /// An action's value, corrected by the deeper verdict on the position, which none can beat.
    fn value_of(&self, (square, rating): (u16, Option<Verdict>)) -> Value {
        let position = self.verdict;
        let verdict = match rating {
            _ if self.searched && (Some(square) == position.square || position.is_loss()) => {
                position
            }
            None => return Value::Unsearched,
            Some(own) if own.is_proof() && (position.is_proof() || own.score < position.score) => {
                own
            }
            // Falling short by the least amount keeps the choice alone at the top.
            Some(own) => Verdict::guess(own.score.min(position.score - 1).max(-LIKELY_WIN)),
        };
        verdict.value(self.mover)
    }
}
