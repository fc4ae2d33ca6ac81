//! Alpha-beta over the most promising moves. It estimates, and proves nothing.

use std::sync::Arc;

use qttt_engine::{Action, Position, Score};

use super::chance::Flips;
use super::evaluation::evaluate;
use super::moves::{Move, Moves, Wishes};
use super::node::{Node, Step};
use super::outlook::Outlook;
use super::rating::Rating;
use super::searches::{Estimate, WIDEST};
use super::sets::{ByLine, BySquare, Lines, Squares};
use super::survey::Survey;
use super::window::{Note, Window};
use crate::sliced::{Boxed, Fuel};
use crate::table::TranspositionTable;

/// How many moves past its depth the search follows threats to win at once.
const EXTENSION: i32 = 3;
/// The moves that are tried in order of rating. Any more are tried only because these all lose.
const RANKED_MOVES: usize = 32;

/// How many moves that don't lose are tried.
fn width(depth: i32) -> usize {
    6 + 3 * depth.max(0) as usize
}

pub(super) struct Lookahead<const N: usize> {
    pub(super) node: Box<Node<N>>,
    pub(super) survey: Box<Survey>,
    /// Keeps apart the notes of searches that see the board differently.
    salt: u32,
    /// Whether a coin collapses each loop. Ratings are then expected scores.
    chance: bool,
    fuel: Fuel,
    table: Arc<TranspositionTable>,
    moves: Moves,
}

/// A node that has to be searched.
#[derive(Clone, Copy)]
struct Open<const N: usize> {
    outlook: Outlook<N>,
    /// A group that the opponent would close to win.
    threat: Option<Squares>,
}

impl<const N: usize> Estimate for Lookahead<N> {
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Rating> {
        Box::pin(async move {
            self.fuel.spend(2).await;
            // The node stands before a closing move, so a collapse is rated for the other player.
            let collapse = matches!(action, Action::Collapse(_));
            let window = if collapse {
                Window { depth: window.depth + 1, ..window.turned() }
            } else {
                window
            };
            let start = self.moves.stack.len();
            self.moves.stack.push(Move { rating: 0.0, gaps: self.node.gaps(action) });
            let (rating, _) = self.try_moves(self.outlook(), window, start).await;
            self.moves.stack.truncate(start);
            if collapse { -rating } else { rating }
        })
    }

    fn looks(&mut self, actions: &[Action]) -> Vec<Rating> {
        let live = self.outlook().live;
        self.survey.take(&self.node, live, |_, worth| worth * (0.3 + 4.0 * worth.abs()));
        let looks = |&action: &Action| {
            let [a, b] = self.node.gaps(action);
            let rating = Rating::of_lead(Move::rated(&self.node, &self.survey, a, b).rating);
            if a == b { -rating } else { rating }
        };
        actions.iter().map(looks).collect()
    }

    fn whole_outlook(&self) -> Outlook<WIDEST> {
        let Outlook { live, ripe, near } = self.outlook();
        Outlook { live: live.resized(), ripe: ripe.resized(), near: near.resized() }
    }

    fn misread(&mut self, taste: &ByLine<f32>, overlooked: Lines<WIDEST>, salt: u32) {
        (self.survey.taste, self.salt) = (*taste, salt);
        self.node.standing = self.node.standing - overlooked.resized();
    }
}

impl<const N: usize> Lookahead<N> {
    pub(super) fn new(position: &Position, table: Arc<TranspositionTable>, fuel: Fuel) -> Self {
        let (node, survey, moves) = (Node::new(position), Survey::new(), Moves::default());
        Self { node, survey, salt: 0, chance: position.setup().has_chance(), fuel, table, moves }
    }

    pub(super) fn outlook(&self) -> Outlook<N> {
        self.node.outlook(self.node.groups().len())
    }

    /// What the node is worth to the mover.
    pub(super) async fn rate_node(&mut self, window: Window) -> Rating {
        match self.glance(window) {
            Ok(rating) => rating,
            Err(open) => self.search(open, window).await,
        }
    }

    /// What a step is worth to the mover.
    async fn rate(&mut self, outlook: Outlook<N>, step: Step, window: Window) -> Rating {
        if let Step::Land(gap) = step
            && let Some(score) = self.node.ending(outlook, gap)
        {
            return self.ends_now(score);
        }
        self.node.play(step);
        let reply = self.rate_node(Window { depth: window.depth - 1, ..window.turned() }).await;
        self.node.take_back(step);
        -reply
    }

    fn ends_now(&self, score: Score) -> Rating {
        let rate = if self.chance { Rating::of_timed_points } else { Rating::of_score };
        rate(score, self.node.mover(), self.node.history.made + 1)
    }

    /// The node's rating, if that takes no search.
    fn glance(&mut self, window: Window) -> Result<Rating, Open<N>> {
        let (node, outlook, mover) = (&*self.node, self.outlook(), self.node.mover());
        self.fuel.burn(2 + (N * node.groups().len()) as i64 / 8);
        if outlook.live.is_empty() {
            return Ok(Rating::EVEN);
        }
        if node.winning_group(outlook, mover).is_some() {
            return Ok(self.ends_now(Score::win(mover)));
        }
        let threat = node.winning_group(outlook, mover.opponent());
        let horizon = if threat.is_some() { -EXTENSION } else { 0 };
        if window.depth > horizon || node.groups().len() == 1 {
            return Err(Open { outlook, threat });
        }
        self.fuel.burn(5 + outlook.live.count() as i64 / 2);
        self.survey.take(node, outlook.live, |_, worth| worth);
        let guess = evaluate(node, outlook, &self.survey);
        Ok(if self.chance { guess.as_points() } else { guess })
    }

    fn search(&mut self, open: Open<N>, window: Window) -> Boxed<'_, Rating> {
        Box::pin(async move {
            self.fuel.spend(6 * N as i64).await;
            let rules = if self.chance { b'F' } else { b'L' };
            let question =
                u64::from(rules) << 56 | u64::from(self.salt) << 8 | self.node.history.made as u64;
            let key = self.node.key(open.outlook.live, question);
            let known = self.table.get(key).map(Note::from);
            if let Some(note) = known.filter(|note| note.answers(window)) {
                return note.rating;
            }
            let (start, favourite) = (self.moves.stack.len(), known.map(|note| note.squares));
            self.add_moves(open, favourite);
            let (rating, best) = self.try_moves(open.outlook, window, start).await;
            self.moves.stack.truncate(start);
            let note = Note::new(window, rating, best.or(favourite).unwrap_or_default());
            self.table.put(key, (4 + 2 * window.depth.max(0)) as u8, note.into());
            rating
        })
    }

    /// For the order of moves, likely lines, near ones and the mover's own count for more.
    fn add_moves(&mut self, Open { outlook, threat }: Open<N>, favourite: Option<[u8; 2]>) {
        let (node, live, survey) = (&*self.node, outlook.live, &mut *self.survey);
        survey.take(node, live, |line, worth| {
            let worth = if (outlook.ripe | outlook.near).has(line) { 1.6 * worth } else { worth };
            worth * (1.0 + 4.0 * worth.abs()) * if worth < 0.0 { 0.67 } else { 1.0 }
        });
        let closing_bonus = 0.1 * (survey.totals[0] + survey.totals[1]);
        let link_to = threat.unwrap_or(Squares::ALL);
        let start = self.moves.stack.len();
        self.moves.add(node, survey, Wishes { live, ages_matter: false, link_to, closing_bonus });
        if self.chance {
            self.moves.suit_chance(start, survey);
        }
        let added = &mut self.moves.stack[start..];
        self.fuel.burn((4 + live.count() / 2 + added.len() / 5) as i64);
        if let Some(first) = added.iter_mut().find(|each| Some(each.squares()) == favourite) {
            first.rating = f32::MAX;
        }
    }

    /// What a loop is worth if a coin collapses it, and whether that took a search. `flips` holds what
    /// the node's scouts have found, and what its full searches have.
    fn rate_flip<'a>(
        &'a mut self,
        outlook: Outlook<N>,
        closing: Move,
        scout: Option<Window>,
        window: Window,
        flips: &'a mut [Flips; 2],
    ) -> Boxed<'a, (Rating, bool)> {
        Box::pin(async move {
            let (mut scout, mut searched) = (scout, false);
            loop {
                let known = &mut flips[usize::from(scout.is_none())];
                match known.rate(closing.gaps, scout.unwrap_or(window)) {
                    Ok(rating)
                        if scout.take().is_none_or(|it| window.is_settled_by(it, rating)) =>
                    {
                        return (rating, searched);
                    }
                    Ok(_) => {}
                    Err((gap, asked)) => {
                        known.learn(gap, asked, self.rate(outlook, Step::Land(gap), asked).await);
                        searched = true;
                    }
                }
            }
        })
    }

    /// The best rating of the moves from `start` on, and the move if it beats alpha.
    async fn try_moves(
        &mut self,
        outlook: Outlook<N>,
        mut window: Window,
        start: usize,
    ) -> (Rating, Option<[u8; 2]>) {
        // All the moves that close a loop in one group share its few landings.
        let mut landings: BySquare<Option<Rating>> = [None; 64];
        let mut flips = [Flips::UNKNOWN; 2];
        let (mut best, mut best_move, mut tried) = (-Rating::INFINITY, None, 0);
        for place in start..self.moves.stack.len() {
            if place < start + RANKED_MOVES {
                self.moves.bring_best_to(place);
            }
            let next = self.moves.stack[place];
            let (mut rating, mut searched) = (Rating::INFINITY, false);
            let flipped = self.chance && next.closes();
            if flipped {
                let scout = Some(window.scout(tried)).filter(|_| place > start);
                (rating, searched) = self.rate_flip(outlook, next, scout, window, &mut flips).await;
            }
            for step in next.steps().filter(|_| !flipped) {
                let landing = step.landing().next();
                let mut value = landing.and_then(|square| landings[square]);
                if value.is_none() && place > start {
                    let scout = window.scout(tried);
                    value = Some(self.rate(outlook, step, scout).await)
                        .filter(|&it| window.is_settled_by(scout, it));
                    searched = true;
                }
                let value = match value {
                    Some(value) => value,
                    None => self.rate(outlook, step, window).await,
                };
                if let Some(square) = landing {
                    landings[square] = Some(value);
                }
                rating = rating.min(value);
                if rating <= window.alpha {
                    break;
                }
            }
            let lost = if self.chance { rating <= -Rating::POINT } else { rating.is_lost() };
            tried += usize::from((searched || place == start) && !lost);
            best = best.max(rating);
            if rating > window.alpha {
                (window.alpha, best_move) = (rating, Some(next.squares()));
            }
            if rating >= window.beta || tried >= width(window.depth) {
                break;
            }
        }
        (best, best_move)
    }
}
