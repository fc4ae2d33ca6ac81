//! Alpha-beta search with chance nodes.
//!
//! The depth counts moves, so a mix is free. A search as deep as the moves that are left uses no
//! guess, and gives the exact value. Every rating is for the player to move.

use std::cmp::Reverse;
use std::sync::Arc;

use qttt_engine::{Player, WaveLevel};

use super::board::{ALL_SQUARES, BOARD_COUNT, Board, each};
use super::entry::{Bound, Entry};
use super::guess::{self, Rating, WIN, sign};
use super::state::{Mixer, Pair, State};
use super::window::Window;
use crate::sliced::{Boxed, Budget};
use crate::table::{Key, TranspositionTable};

pub(super) struct Lookahead {
    level: WaveLevel,
    /// A player who has agreed not to mix.
    never_mixes: Option<Player>,
    /// Keeps these entries apart from those of other searches.
    salt: Key,
    table: Arc<TranspositionTable>,
    budget: Budget,
    mixer: Mixer,
    /// For each board that was measured, the depth searched and its rating. The table has them too,
    /// but a measurement looks up hundreds.
    measured: Vec<(u8, Rating)>,
}

impl Lookahead {
    pub(super) fn new(
        level: WaveLevel,
        never_mixes: Option<Player>,
        salt: u64,
        table: Arc<TranspositionTable>,
        budget: Budget,
    ) -> Self {
        let rules = level.number() as i32 * 3 + never_mixes.map_or(0, sign);
        let salt = Key::of(u64::from_be_bytes(*b"    wave")).then(rules as u64).then(salt);
        let (mixer, measured) = (Mixer::new(), vec![(0, 0); BOARD_COUNT]);
        Self { level, never_mixes, salt, table, budget, mixer, measured }
    }

    /// The rating of a legal move or mix.
    pub(super) async fn rate_action(
        &mut self,
        state: &State,
        action: Pair,
        depth: u8,
        window: Window,
    ) -> Rating {
        self.budget.spend(2 + state.terms.len() as i64 / 8).await;
        if state.is_move(action) {
            -self.rate(&state.after_move(action), depth - 1, window.for_opponent()).await
        } else {
            let mixed = self.mixer.mix(state, action);
            self.rate(&mixed, depth, window).await
        }
    }

    /// The same for an action that is expected to be no better than `window.alpha`. Showing that is
    /// far cheaper than finding its rating.
    pub(super) async fn rate_rival(
        &mut self,
        state: &State,
        action: Pair,
        depth: u8,
        window: Window,
    ) -> Rating {
        let narrow = Window { beta: window.alpha + 1, ..window };
        let bound = self.rate_action(state, action, depth, narrow).await;
        if bound <= window.alpha || bound >= window.beta {
            return bound;
        }
        self.rate_action(state, action, depth, Window { alpha: bound - 1, ..window }).await
    }

    /// The rating of a board once it has been measured, for X.
    pub(super) async fn rate_measured(&mut self, board: Board, depth: u8) -> Rating {
        if let Some(rating) = self.recall_measured(board, depth) {
            return rating;
        }
        let state = State::measured(board);
        let rating = sign(board.to_move()) * self.choose(&state, depth, Window::FULL).await;
        self.measured[board.number()] = (depth, rating);
        rating
    }

    fn recall_measured(&self, board: Board, depth: u8) -> Option<Rating> {
        match (board.score(), self.measured[board.number()]) {
            (Some(score), _) => Some(score * WIN),
            (None, (0, _)) if depth == 0 => Some(guess::of_board(board)),
            (None, (searched, rating)) => (searched >= depth).then_some(rating),
        }
    }

    async fn rate(&mut self, state: &State, depth: u8, window: Window) -> Rating {
        match depth {
            _ if state.must_be_measured() => self.measure(state, depth, window).await,
            0 => guess::of_state(state),
            1 => self.best_guess(state, window.beta),
            _ => self.choose(state, depth, window).await,
        }
    }

    /// The mean over the boards. It stops once those that are left can't bring it into the window.
    async fn measure(&mut self, state: &State, depth: u8, window: Window) -> Rating {
        let sign = i64::from(sign(state.to_move()));
        let (mut sum, mut unknown) = (0, Vec::new());
        for &(board, amplitude) in &state.terms {
            let weight = i64::from(amplitude.weight());
            match self.recall_measured(board, depth) {
                Some(rating) => sum += sign * weight * i64::from(rating),
                None => unknown.push((board, weight)),
            }
        }
        let mut unknown_weight: i64 = unknown.iter().map(|&(_, weight)| weight).sum();
        let mean = |sum: i64| (sum / i64::from(WIN)) as Rating;
        for (board, weight) in unknown {
            let spread = unknown_weight * i64::from(WIN);
            let (least, most) = (mean(sum - spread), mean(sum + spread));
            if least >= window.beta {
                return least;
            } else if most <= window.alpha {
                return most;
            }
            sum += sign * weight * i64::from(self.rate_measured(board, depth).await);
            unknown_weight -= weight;
        }
        mean(sum)
    }

    /// Searches a position in which a player acts.
    fn choose<'a>(&'a mut self, state: &'a State, depth: u8, window: Window) -> Boxed<'a, Rating> {
        Box::pin(async move {
            let key = state.key(self.level == WaveLevel::Interference);
            let key = (key + self.salt).then(self.may_mix(state).into());
            let entry = self.table.get(key).map(Entry::unpack);
            if let Some(rating) = entry.and_then(|entry| entry.settles(depth, window)) {
                return rating;
            }

            let mut actions = self.actions(state);
            let remembered = entry.map(|entry| entry.action);
            actions.sort_unstable_by_key(|&(action, rating)| {
                (Some(action.number()) != remembered, Reverse(rating), action.number())
            });
            let (mut best, mut choice) = (-WIN, actions[0].0);
            for (rank, (action, _)) in actions.into_iter().enumerate() {
                let rest = Window { alpha: window.alpha.max(best), ..window };
                let rating = match rank {
                    0 => self.rate_action(state, action, depth, rest).await,
                    _ => self.rate_rival(state, action, depth, rest).await,
                };
                if rating > best {
                    (best, choice) = (rating, action);
                }
                if best >= window.beta {
                    break;
                }
            }
            let bound = Bound::of(best, window);
            let entry = Entry { rating: best, bound, depth, action: choice.number() };
            self.table.put(key, 4 * depth, entry.pack());
            best
        })
    }

    /// The actions that are worth a search, each with its rating one move deep.
    fn actions(&mut self, state: &State) -> Vec<(Pair, Rating)> {
        let mut actions = Vec::new();
        self.guess_moves(state, |action, rating| actions.push((action, rating)));
        for mix in self.mixes(state) {
            // A mix that gains nothing comes after the move that it would be followed by.
            actions.push((mix, self.best_guess_after(state, mix) - 1));
        }
        actions
    }

    /// The rating one move deep, or the first that reaches `beta`.
    fn best_guess(&mut self, state: &State, beta: Rating) -> Rating {
        let mut best = -WIN;
        self.guess_moves(state, |_, rating| best = best.max(rating));
        let mut mixes = self.mixes(state);
        while best < beta
            && let Some(mix) = mixes.next()
        {
            best = best.max(self.best_guess_after(state, mix));
        }
        best
    }

    fn best_guess_after(&mut self, state: &State, mix: Pair) -> Rating {
        let mixed = self.mixer.mix(state, mix);
        if !mixed.must_be_measured() {
            return self.best_guess(&mixed, WIN);
        }
        // A mix fills no square, so every board has a line.
        let scores = mixed
            .terms
            .iter()
            .map(|(board, amplitude)| board.score().unwrap_or(0) * amplitude.weight() as Rating);
        sign(mixed.to_move()) * scores.sum::<Rating>()
    }

    fn guess_moves(&self, state: &State, visit: impl FnMut(Pair, Rating)) {
        let steps = state.terms.len() as i64 * (2 + i64::from(state.free.count_ones()));
        self.budget.count(2 + steps / 6);
        guess::of_moves(state, self.level, visit);
    }

    fn may_mix(&self, state: &State) -> bool {
        self.level == WaveLevel::Interference
            && !state.has_mixed
            && self.never_mixes != Some(state.to_move())
    }

    /// The legal mixes, without those that change nothing.
    fn mixes<'a>(&self, state: &'a State) -> impl Iterator<Item = Pair> + use<'a> {
        let used = if self.may_mix(state) { ALL_SQUARES & !state.free } else { 0 };
        let pairs =
            each(used).flat_map(move |b| each(used & ((1 << b) - 1)).map(move |a| Pair(a, b)));
        pairs.filter(|&mix| state.differs_in(mix))
    }
}
