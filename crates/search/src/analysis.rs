//! The value of a position, and of each of its actions.

use std::fmt;

use qttt_engine::{Action, Player, Position, Variant};

use crate::classic::{self, ClassicSearch};
use crate::lookahead::Lookahead;
use crate::solver::{self, Exact};
use crate::sorted::sorted_by_key;
use crate::value::NOISE;
use crate::{Progress, Search, Value};

/// Whether every search of a position soon ends in a proof, so that it needs no budget. That holds
/// for a quantum position with nine open squares or fewer, and so for all of 3x3, and for a classic
/// one that is dead, has ten open squares or fewer, or is on a board of up to 16 squares.
pub fn is_always_proven(position: &Position) -> bool {
    match Method::for_position(position) {
        Method::Exact => true,
        Method::Lookahead => false,
        Method::Classic => classic::can_solve(position),
    }
}

enum Method {
    Exact,
    Lookahead,
    Classic,
}

impl Method {
    fn for_position(position: &Position) -> Self {
        match position.setup().variant() {
            _ if position.score().is_some() || solver::can_solve(position) => Self::Exact,
            Variant::Quantum => Self::Lookahead,
            Variant::Classic => Self::Classic,
        }
    }
}

/// What each kind of search can tell at any time.
pub(crate) trait Valuing: Search + Send {
    /// The position's value as far as it is known.
    fn value(&self) -> Value;
    /// The value of each legal action as far as it is known, in the engine's order.
    fn action_values(&self) -> Vec<(Action, Value)>;
    /// The action that it prefers to others of equal value, such as the soonest win.
    fn favourite(&self) -> Option<Action> {
        None
    }
}

// As a supertrait, `Debug` would keep the printing of every search's fields in the page's engine.
impl fmt::Debug for dyn Valuing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Valuing").field("value", &self.value()).finish_non_exhaustive()
    }
}

/// The search for a position's value. It is done once that is proven.
#[derive(Debug)]
pub struct Solver(Box<dyn Valuing>);

impl Solver {
    /// Prepares to search. The search itself is done by [`Search::advance`].
    pub fn new(position: &Position) -> Self {
        Self(match Method::for_position(position) {
            Method::Exact => Box::new(Exact::for_value(position)),
            Method::Lookahead => Box::new(Lookahead::for_value(position)),
            Method::Classic => Box::new(ClassicSearch::for_value(position)),
        })
    }

    /// The value as far as it is known.
    pub fn value(&self) -> Value {
        self.0.value()
    }
}

impl Search for Solver {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.0.advance(nodes)
    }
}

/// The search for the value of every legal action. It is done once all are proven.
#[derive(Debug)]
pub struct Analysis {
    search: Box<dyn Valuing>,
    player: Player,
}

impl Analysis {
    /// Prepares to search. The search itself is done by [`Search::advance`].
    pub fn new(position: &Position) -> Self {
        let search: Box<dyn Valuing> = match Method::for_position(position) {
            Method::Exact => Box::new(Exact::for_action_values(position)),
            Method::Lookahead => Box::new(Lookahead::for_action_values(position)),
            Method::Classic => Box::new(ClassicSearch::for_action_values(position)),
        };
        Self { search, player: position.to_act() }
    }

    /// The position's value as far as it is known.
    pub fn value(&self) -> Value {
        self.search.value()
    }

    /// The value that each legal action leads to, in the order of [`Position::legal_actions`].
    pub fn actions(&self) -> Vec<(Action, Value)> {
        self.search.action_values()
    }

    /// The same, from the best for the player to act to the worst. A proof precedes an equal guess.
    pub fn ranking(&self) -> Vec<(Action, Value)> {
        let mut actions = self.actions();
        let favourite = self.search.favourite();
        if let Some(at) = actions.iter().position(|each| Some(each.0) == favourite) {
            actions[..=at].rotate_right(1);
        }
        sorted_by_key(&actions, |(_, value)| {
            // A worth lies between -1 and 1, so this keeps every difference that could be shown.
            let worth = (value.worth_to(self.player) * (1 << 30) as f32) as i32;
            (-worth, value.proven().is_none())
        })
    }

    /// Whether an action is legal and as good as any. Between estimates, nearly as good will do.
    pub fn keeps_value(&self, action: Action) -> bool {
        self.compare(action, |own, best| best - own < NOISE)
    }

    /// Whether an action is legal and wins, draws or loses as the best does, tie-break or not.
    pub fn keeps_outcome(&self, action: Action) -> bool {
        let outcome = |worth: f32| (worth > NOISE, worth < -NOISE);
        self.compare(action, |own, best| outcome(own) == outcome(best))
    }

    fn compare(&self, action: Action, passes: impl Fn(f32, f32) -> bool) -> bool {
        let ranking = self.ranking();
        ranking.iter().any(|&(each, value)| {
            each == action
                && passes(value.worth_to(self.player), ranking[0].1.worth_to(self.player))
        })
    }
}

impl Search for Analysis {
    fn advance(&mut self, nodes: u64) -> Progress {
        self.search.advance(nodes)
    }
}
