//! What is known of a position's actions, which the lookahead and the prover both add to.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use qttt_engine::{Action, Player, Position, Score};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::Value;
use crate::job::Answers;
use crate::quantum::evaluation::eval::Eval;
use crate::quantum::prover::claim::{Aim, Bounds, Claim, THE_END};
use crate::symmetry::{Symmetry, representative};

/// No guess ranks as high as [`Value::Wins`].
const SUREST_GUESS: f32 = 0.74;

/// An action that stands for all its mirror images.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub(crate) action: Action,
    pub(crate) bounds: Bounds,
    /// From the deepest search. For all but the leader it is only the most that it can be.
    pub(crate) rating: Eval,
    /// From a shallower search that sought the rating itself.
    pub(crate) own_rating: Eval,
    /// What chance adds to its rating, so that a bot's games vary.
    pub(crate) noise: i16,
    /// The opponent can't force a win by this mark.
    pub(crate) safe_until: usize,
    /// The higher, the better the lookahead likes it.
    pub(crate) preference: u32,
}

impl RootMove {
    /// Takes in whether a claim holds after it.
    pub(crate) fn learn(&mut self, claim: Claim, holds: bool) {
        self.bounds.learn(claim, holds);
        if claim.attacker != self.bounds.player && claim.aim != Aim::Outright && !holds {
            self.safe_until = self.safe_until.max(claim.last);
        }
    }
}

#[derive(Debug)]
pub(crate) struct RootMoves {
    pub(crate) moves: Vec<RootMove>,
    /// What is proven of the position as a whole.
    pub(crate) bounds: Bounds,
    /// The mark of the opponent's second move from now.
    pub(crate) second_reply: usize,
    /// The move that is played whatever the others are rated.
    pub(crate) swindle: Option<usize>,
    /// Whether every move has been looked at for a win in one.
    pub(crate) screened: bool,
    /// Whether the ratings are exact expected scores, under chance rules.
    pub(crate) exact: bool,
    /// For each legal action, the move that stands for it.
    pub(crate) representatives: Vec<usize>,
    top_preference: u32,
    large: bool,
    /// Whether a proven draw is preferred, since there is no win or the first choice looks worse.
    content_to_draw: bool,
}

impl RootMoves {
    pub(crate) fn new(position: &Position) -> Self {
        let (symmetries, legal) = (Symmetry::of(position), position.legal_actions());
        let twins: Vec<_> = legal.iter().map(|&it| representative(&symmetries, it)).collect();
        let mut actions = legal;
        actions.retain(|&action| representative(&symmetries, action) == action);
        let representatives =
            twins.iter().map(|twin| actions.partition_point(|it| it < twin)).collect();
        let bounds = Bounds::unknown(position.to_act());
        let (rating, own_rating) = (Eval::EVEN, Eval::INFINITY);
        let root_move = |action| RootMove {
            action,
            bounds,
            rating,
            own_rating,
            noise: 0,
            safe_until: 0,
            preference: 0,
        };
        Self {
            moves: actions.into_iter().map(root_move).collect(),
            bounds,
            second_reply: usize::from(position.next_mark().subscript()) + 3,
            swindle: None,
            screened: false,
            exact: false,
            representatives,
            top_preference: 0,
            content_to_draw: false,
            large: !crate::quantum::position::can_solve(position),
        }
    }

    /// Takes in what is known of the position's value: no move wins by more than that. A known loss
    /// counts only as no win, so that the search still finds which move holds out longest.
    pub(crate) fn limit_to(&mut self, known: &RangeInclusive<Score>) {
        let half_points = |score: &Score| *score as i8 - Score::Draw as i8;
        let most = match self.bounds.player {
            Player::X => half_points(known.end()),
            Player::O => -half_points(known.start()),
        };
        self.moves.iter_mut().for_each(|each| each.bounds.most = most.max(0));
    }

    /// Mirrors and shuffles the moves, and adds up to `noise` to the rating of each, so that all
    /// that are about as good get played. Their values are then no longer fit to show.
    pub(crate) fn vary(&mut self, position: &Position, noise: i16, rng: &mut Pcg32) {
        self.moves.shuffle(rng);
        let mirror = Symmetry::of(position).choose(rng).copied();
        for root_move in &mut self.moves {
            root_move.action = mirror.map_or(root_move.action, |it| it.action(root_move.action));
            root_move.noise = rng.random_range(0..=noise);
        }
    }

    /// Makes a move the lookahead's first choice. The others stay in the order they last led in.
    pub(crate) fn promote(&mut self, index: usize) {
        self.top_preference += 1;
        self.moves[index].preference = self.top_preference;
    }

    pub(crate) fn prefer_by_rating(&mut self) {
        let mut indices = Vec::from_iter(0..self.moves.len());
        indices.sort_unstable_by_key(|&index| (Reverse(self.moves[index].rating.0), index));
        indices.into_iter().rev().for_each(|index| self.promote(index));
    }

    /// The greater, the better a choice. Facts come first, and then the lookahead's opinion.
    ///
    /// Where all can be proven, the value rules. Elsewhere a win in two comes before any other, and
    /// only a move that is known to allow none is played, if there is one.
    fn merit(&self, root_move: &RootMove) -> i64 {
        let Bounds { least, most, won_by, .. } = root_move.bounds;
        let [win, outright] = won_by.map(|mark| mark.min(THE_END) as i8);
        let is_near = |mark: i8| i8::from(self.large && mark as usize <= self.second_reply);
        let is_checked = self.large && (root_move.safe_until >= self.second_reply || least >= 0);
        let facts = match (least, most) {
            (2, _) => [4, is_near(win) + is_near(outright), 2, -outright],
            (1, _) => [4, is_near(win), 1, -win],
            (_, ..0) => {
                [2 * i8::from(is_checked), -is_near(outright), least, root_move.safe_until as i8]
            }
            _ => [1 + 2 * i8::from(is_checked), i8::from(least == 0 && self.content_to_draw), 0, 0],
        };
        let facts = facts.into_iter().fold(0, |word, fact| 256 * word + i64::from(fact));
        facts << 32 | i64::from(root_move.preference)
    }

    /// The moves' indices, best first.
    pub(crate) fn ranking(&self) -> Vec<usize> {
        let mut indices = Vec::from_iter(0..self.moves.len());
        indices.sort_by_cached_key(|&index| Reverse(self.merit(&self.moves[index])));
        indices
    }

    pub(crate) fn choice(&self) -> &RootMove {
        let best = || (0..self.moves.len()).rev().max_by_key(|&at| self.merit(&self.moves[at]));
        &self.moves[self.swindle.or_else(best).unwrap_or_default()]
    }

    /// Brings the position's bounds up to date with its moves'.
    pub(crate) fn sum_up(&mut self) -> Bounds {
        let (mut least, mut most) = (-2, -2);
        for root_move in &self.moves {
            (least, most) = (least.max(root_move.bounds.least), most.max(root_move.bounds.most));
        }
        self.bounds.least = self.bounds.least.max(least);
        self.bounds.most = self.bounds.most.min(most);
        let best_so_far = self.moves.iter().max_by_key(|each| each.preference);
        self.content_to_draw =
            self.bounds.most == 0 || best_so_far.is_some_and(|it| it.rating < Eval::EVEN);
        self.bounds
    }

    pub(crate) fn publish(&mut self, answers: &mut Answers) {
        self.sum_up();
        let choice = self.choice();
        let [least, most] = self.bounds.scores();
        answers.choice = Some(choice.action);
        answers.range = least..=most;
        let guess = self.has_estimates().then(|| choice.rating.margin());
        answers.value = value(self.bounds, guess);
        let ceiling = value(choice.bounds, guess).worth_to(self.bounds.player).unwrap_or(1.0);
        for ((_, shown), &place) in answers.actions.iter_mut().zip(&self.representatives) {
            let guess = self.rating_of(place, choice).map(|rating| rating.margin().min(ceiling));
            *shown = value(self.moves[place].bounds, guess);
        }
    }

    /// Whether the lookahead has given any opinion.
    pub(crate) fn has_estimates(&self) -> bool {
        self.top_preference > 0
    }

    /// What a search has found a move to be worth. A mere upper bound does not count.
    pub(crate) fn rating_of(&self, place: usize, choice: &RootMove) -> Option<Eval> {
        let RootMove { action, rating, own_rating, .. } = self.moves[place];
        match action == choice.action {
            true => self.has_estimates().then_some(rating),
            false => (own_rating < Eval::INFINITY).then(|| rating.min(own_rating)),
        }
    }
}

/// A guess at the player's margin, kept within what is proven.
fn value(bounds: Bounds, guess: Option<f32>) -> Value {
    let Bounds { player, least, most, .. } = bounds;
    match guess {
        _ if bounds.is_proven() => Value::Proven(bounds.scores()[0]),
        _ if least == 1 => Value::Wins(player),
        _ if most == -1 => Value::Wins(player.opponent()),
        None => Value::Unsearched,
        Some(guess) => {
            let guess = guess.clamp(-SUREST_GUESS, SUREST_GUESS);
            let possible = guess.clamp(f32::from(least) / 2.0, f32::from(most) / 2.0);
            Value::Estimate(if player == Player::X { possible } else { -possible })
        }
    }
}
