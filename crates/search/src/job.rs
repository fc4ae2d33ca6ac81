//! A question about one position, and its answers so far. Every game's search is written to this.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

use qttt_engine::{Action, Player, Position, Score};

use crate::sliced::{Budget, Shared};
use crate::table::TranspositionTable;
use crate::{Level, Value};

/// What is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// An action as a level would play it. Only [`Level::Best`] may go on without end.
    Action(Level),
    /// The same, for a player of the wave game who never mixes.
    Move(Level),
    /// The position's value.
    Value,
    /// The value of every action, and which to recommend.
    EveryValue,
}

impl Goal {
    /// The level that is to play, if an action is asked for.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Action(level) | Self::Move(level) => Some(level),
            Self::Value | Self::EveryValue => None,
        }
    }
}

/// What a search has to show so far.
#[derive(Clone, Debug)]
pub(crate) struct Answers {
    /// The action to play. Of all those with the best value, it is the soonest win.
    pub(crate) choice: Option<Action>,
    pub(crate) value: Value,
    /// What is proven of a value that is not yet proven whole. A caller who knows more may say so
    /// here before the search starts.
    pub(crate) range: RangeInclusive<Score>,
    /// For [`Goal::EveryValue`], every legal action in the engine's order.
    pub(crate) actions: Vec<(Action, Value)>,
}

impl Answers {
    pub(crate) fn before_search(position: &Position, goal: Goal) -> Self {
        let certain = position.score().or(position.is_dead().then_some(Score::Draw));
        let value = certain.map_or(Value::Unsearched, Value::Proven);
        let actions = if goal == Goal::EveryValue { position.legal_actions() } else { Vec::new() };
        let actions = actions.into_iter().map(|action| (action, value)).collect();
        Self { choice: None, value, range: Score::OWins..=Score::XWins, actions }
    }

    /// The actions from the best for a player to the worst. Among equals the choice comes first, and
    /// then a proof before a guess. One that was not searched comes after all but the proven losses.
    pub(crate) fn ranking(&self, player: Player) -> Vec<(Action, Value)> {
        let mut actions = self.actions.clone();
        actions.sort_by_cached_key(|&(action, value)| {
            // Floats have no total order. A worth lies between -1 and 1, so scaling it to an integer
            // keeps every difference that could be shown.
            let worth = value.worth_to(player).map(|worth| (worth * (1 << 30) as f32) as i64);
            let loses = value.is_loss_for(player);
            (loses, Reverse(worth), Some(action) != self.choice, !value.is_certain())
        });
        actions
    }

    pub(crate) fn range(&self) -> RangeInclusive<Score> {
        self.value.proven().map_or(self.range.clone(), |score| score..=score)
    }
}

/// All that the search of an unfinished position is given.
pub(crate) struct Job {
    pub(crate) position: Position,
    pub(crate) goal: Goal,
    pub(crate) seed: u64,
    /// It may hold entries from any earlier search, of any board.
    pub(crate) table: Arc<TranspositionTable>,
    pub(crate) budget: Budget,
    pub(crate) answers: Shared<Answers>,
}
