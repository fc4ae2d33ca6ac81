//! The top of a search: it deepens, ranks the legal actions, and reports what is known.

use std::cmp::Reverse;

use qttt_engine::{Action, Score};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::guess::{NEAR_WIN, Rating, WIN, sign};
use super::lookahead::Lookahead;
use super::state::{Pair, State};
use super::window::Window;
use crate::job::Answers;
use crate::sliced::Shared;
use crate::value::SUREST;
use crate::{Level, Value};

/// How a level below the best plays. It rates each action by the position after its own move.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether it mixes, and looks out for the opponent's win in one.
    pub(super) mixes: bool,
    /// The most that chance adds to an action's rating.
    noise: Rating,
}

impl Style {
    pub(super) fn of(level: Level) -> Option<Self> {
        match level {
            Level::Random | Level::Easy => Some(Self { mixes: false, noise: 8 * WIN }),
            Level::Normal => Some(Self { mixes: true, noise: 3 * WIN }),
            Level::Hard => Some(Self { mixes: true, noise: WIN * 3 / 10 }),
            Level::Best => None,
        }
    }
}

pub(super) struct Root {
    lookahead: Lookahead,
    state: State,
    /// The actions to choose from, with the best so far first.
    actions: Vec<Action>,
    answers: Shared<Answers>,
}

impl Root {
    pub(super) fn new(
        lookahead: Lookahead,
        state: State,
        actions: Vec<Action>,
        answers: Shared<Answers>,
    ) -> Self {
        Self { lookahead, state, actions, answers }
    }

    /// Lets chance decide between actions that are equally good.
    pub(super) fn shuffle(&mut self, rng: &mut impl Rng) {
        self.actions.shuffle(rng);
    }

    /// Takes a win, and otherwise the action that looks best once noise is added.
    pub(super) async fn play_casually(&mut self, style: Style, rng: &mut impl Rng) {
        let two_moves = self.state.moves_left().min(2);
        let mut best = None;
        for action in self.actions.clone() {
            let rating = self.rate(action, 1, Window::FULL).await;
            let danger = Window { alpha: -NEAR_WIN, beta: 1 - NEAR_WIN };
            let is_safe = !style.mixes || self.rate(action, two_moves, danger).await > -NEAR_WIN;
            let noisy = rating + rng.random_range(0..=style.noise);
            let merit = Some(((rating >= NEAR_WIN).then_some(rating), is_safe, noisy));
            if merit > best {
                best = merit;
                self.answers.get().choice = Some(action);
            }
        }
    }

    /// Deepens until the position's value is exact.
    pub(super) async fn find_best(&mut self) {
        let first = self.rate_all(1).await;
        let mut best = self.rank(&first);
        for depth in 1..=self.state.moves_left() {
            if depth > 1 {
                best = self.find_leader(depth).await;
            }
            let value = self.value(best, depth);
            self.answers.get().value = value;
            if value.is_certain() {
                return;
            }
        }
    }

    /// Deepens until every action's value is exact.
    pub(super) async fn find_every_value(&mut self) {
        for depth in 1..=self.state.moves_left() {
            let rated = self.rate_all(depth).await;
            let best = self.rank(&rated);
            self.report(&rated, best, depth);
            if rated.iter().all(|&(_, rating)| self.value(rating, depth).is_certain()) {
                return;
            }
        }
    }

    /// The same for a position that waits to be measured, whose value is the mean of its boards'.
    pub(super) async fn find_mean(&mut self) {
        for depth in 0..=self.state.moves_left() {
            let rated = self.rate_all(depth).await;
            let weights = self.state.terms.iter().map(|(_, it)| i64::from(it.weight()));
            let sum: i64 = weights.zip(&rated).map(|(weight, it)| weight * i64::from(it.1)).sum();
            let is_over = self.state.terms.iter().all(|(board, _)| board.score().is_some());
            let depth = if is_over { self.state.moves_left() } else { depth };
            self.report(&rated, (sum / i64::from(WIN)) as Rating, depth);
            if is_over {
                return;
            }
        }
    }

    /// Puts the best action first, and returns its rating. The others are only shown to be no better.
    async fn find_leader(&mut self, depth: u8) -> Rating {
        let mut best = self.rate(self.actions[0], depth, Window::FULL).await;
        for at in 1..self.actions.len() {
            let Some(action) = Pair::of(self.actions[at]).filter(|_| best < WIN) else { break };
            let window = Window { alpha: best, beta: WIN };
            let rating = self.lookahead.rate_rival(&self.state, action, depth, window).await;
            if rating > best {
                best = rating;
                self.actions[..=at].rotate_right(1);
                self.answers.get().choice = Some(self.actions[0]);
            }
        }
        best
    }

    async fn rate_all(&mut self, depth: u8) -> Vec<(Action, Rating)> {
        let mut rated = Vec::new();
        for action in self.actions.clone() {
            rated.push((action, self.rate(action, depth, Window::FULL).await));
        }
        rated
    }

    async fn rate(&mut self, action: Action, depth: u8, window: Window) -> Rating {
        match (action, Pair::of(action)) {
            (Action::Measure(board), _) => {
                sign(self.state.to_move()) * self.lookahead.rate_measured(board.into(), depth).await
            }
            (_, Some(pair)) => self.lookahead.rate_action(&self.state, pair, depth, window).await,
            (_, None) => -WIN,
        }
    }

    /// Orders the actions, and returns the best rating. Equals keep the order that the shallower
    /// searches gave them, so the quickest win comes first. At the start, the plainer action does.
    fn rank(&mut self, rated: &[(Action, Rating)]) -> Rating {
        let is_first = self.answers.get().choice.is_none();
        let is_mix = |action| Pair::of(action).is_some_and(|pair| !self.state.is_move(pair));
        let intricacy =
            |action: Action| is_first.then(|| (is_mix(action), action.squares().count()));
        let mut order: Vec<_> = (rated.iter().enumerate())
            .map(|(at, &(action, rating))| (Reverse(rating), intricacy(action), at))
            .collect();
        order.sort_unstable();
        self.actions = order.iter().map(|&(.., at)| rated[at].0).collect();
        self.answers.get().choice = Some(self.actions[0]);
        order[0].0.0
    }

    fn report(&self, rated: &[(Action, Rating)], overall: Rating, depth: u8) {
        let mut answers = self.answers.get();
        answers.value = self.value(overall, depth);
        for &(action, rating) in rated {
            let is_over = matches!(action, Action::Measure(board) if board.score().is_some());
            let depth = if is_over { self.state.moves_left() } else { depth };
            if let Ok(at) = answers.actions.binary_search_by_key(&action, |each| each.0) {
                answers.actions[at].1 = self.value(rating, depth);
            }
        }
    }

    fn value(&self, rating: Rating, depth: u8) -> Value {
        let for_x = sign(self.state.to_move()) * rating;
        let margin = for_x as f32 / WIN as f32;
        match for_x {
            WIN => Value::Proven(Score::XWins),
            _ if for_x == -WIN => Value::Proven(Score::OWins),
            _ if depth >= self.state.moves_left() => Value::Expected(margin),
            _ => Value::Estimate(margin.clamp(-SUREST, SUREST)),
        }
    }
}
