//! The answers, kept in agreement at every pause: the choice has the position's value, and no
//! action has a better one.

use qttt_engine::{Action, Player, Square};

use crate::Value;
use crate::classic::node_result::{LIKELY_WIN, NodeResult};
use crate::job::Answers;
use crate::sliced::Shared;

pub(crate) struct RootMoves {
    answers: Shared<Answers>,
    mover: Player,
    /// On the position. Its square is the choice.
    result: NodeResult,
    /// Whether a search has given that result. Until then it holds only a choice.
    searched: bool,
    /// The square of each action that the answers list, and its result once it has had a search of
    /// its own.
    ratings: Vec<(u16, Option<NodeResult>)>,
}

impl RootMoves {
    pub(crate) fn new(answers: Shared<Answers>, mover: Player) -> Self {
        let unrated = |&(action, _): &(Action, _)| match action {
            Action::Classic(square) => Some((square.index() as u16, None)),
            _ => None,
        };
        let ratings = answers.get().actions.iter().filter_map(unrated).collect();
        Self { answers, mover, result: NodeResult::guess(0), searched: false, ratings }
    }

    pub(crate) fn result(&self) -> NodeResult {
        self.result
    }

    pub(crate) fn is_all_proven(&self) -> bool {
        self.result.is_proof() && (0..self.action_count()).all(|it| self.in_doubt(it).is_none())
    }

    pub(crate) fn action_count(&self) -> usize {
        self.ratings.len()
    }

    /// The square of an action, if a search of its own could add to what is known.
    pub(crate) fn in_doubt(&self, index: usize) -> Option<usize> {
        let (square, rating) = self.ratings[index];
        let settled = rating.is_some_and(NodeResult::is_proof) || self.result.is_loss();
        (!settled && Some(square) != self.result.square).then_some(square.into())
    }

    /// Changes the choice but not the value. Like the next two, it returns the nodes that it took.
    pub(crate) fn prefer(&mut self, square: usize) -> i64 {
        self.publish(self.result.by(square))
    }

    /// Takes a new result on the position, unless its move is known to be worse than it says.
    pub(crate) fn conclude(&mut self, result: NodeResult) -> i64 {
        self.searched = true;
        self.publish(result)
    }

    pub(crate) fn rate(&mut self, index: usize, rating: NodeResult) -> i64 {
        self.ratings[index].1 = Some(rating);
        if rating.is_win() && rating.score > self.result.score {
            return self.conclude(rating);
        }
        self.answers.get().actions[index].1 = self.value_of(self.ratings[index]);
        1
    }

    fn publish(&mut self, result: NodeResult) -> i64 {
        let result = NodeResult { square: result.square.or(self.result.square), ..result };
        let refutes = |&(square, rating): &(u16, Option<NodeResult>)| {
            Some(square) == result.square && rating.is_some_and(NodeResult::is_loss)
        };
        if result.is_proof() || !self.ratings.iter().any(refutes) {
            self.result = result;
            let mut answers = self.answers.get();
            answers.value =
                if self.searched { result.value(self.mover) } else { Value::Unsearched };
            answers.choice = result.square.map(|at| Action::Classic(Square::from_index(at)));
            for (action, &rating) in answers.actions.iter_mut().zip(&self.ratings) {
                action.1 = self.value_of(rating);
            }
        }
        1 + self.ratings.len() as i64 / 4
    }

    /// An action's value, corrected by the deeper result on the position, which none can beat.
    fn value_of(&self, (square, rating): (u16, Option<NodeResult>)) -> Value {
        let position = self.result;
        let result = match rating {
            _ if self.searched && (Some(square) == position.square || position.is_loss()) => {
                position
            }
            None => return Value::Unsearched,
            Some(own) if own.is_proof() && (position.is_proof() || own.score < position.score) => {
                own
            }
            // Falling short by the least amount keeps the choice alone at the top.
            Some(own) => NodeResult::guess(own.score.min(position.score - 1).max(-LIKELY_WIN)),
        };
        result.value(self.mover)
    }
}
