//! Alpha-beta over the most promising moves. It estimates, and proves nothing.

use std::sync::Arc;

use qttt_engine::{Action, Position, Score};

use crate::quantum::evaluation::eval::Eval;
use crate::quantum::evaluation::line_odds::LineOdds;
use crate::quantum::evaluation::moves::{Move, MoveFilter, MoveStack};
use crate::quantum::evaluation::network::{Features, evaluate, features};
use crate::quantum::evaluation::weights::weights_for;
use crate::quantum::lookahead::flips::Flips;
use crate::quantum::lookahead::window::{Entry, Window};
use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::{Node, Step};
use crate::quantum::position::sets::{ByLine, BySquare, Lines, Squares, WIDEST, fits_one_word};
use crate::sliced::{Boxed, Budget};
use crate::table::TranspositionTable;

/// How many moves past its depth the search follows threats to win at once.
const EXTENSION: i32 = 3;
/// The moves that are tried in order of rating. Any more are tried only because these all lose.
const RANKED_MOVES: usize = 32;

/// How many moves that don't lose are tried.
fn width(depth: i32) -> usize {
    6 + 3 * depth.max(0) as usize
}

/// The lookahead, for a board of any size.
pub(crate) trait Lookahead: Send {
    /// What an action is worth to the player who takes it.
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Eval>;
    /// What the position is worth to the mover.
    fn rate_position(&mut self, window: Window) -> Boxed<'_, Eval>;
    /// The network's input, unless the position needs a search or is decided.
    fn features(&mut self) -> Option<Features>;
    /// What some actions are worth with no search. A likely line counts for much.
    fn static_evals(&mut self, actions: &[Action]) -> Vec<Eval>;
    fn live_lines(&self) -> LiveLines<WIDEST>;
    /// From now on, misjudges some lines and misses others. `salt` keeps its entries from other searches.
    fn handicap(&mut self, line_weights: &ByLine<f32>, overlooked: Lines<WIDEST>, salt: u32);
}

pub(crate) fn lookahead(
    position: &Position,
    table: &Arc<TranspositionTable>,
    budget: &Budget,
) -> Box<dyn Lookahead> {
    let (table, budget) = (Arc::clone(table), budget.clone());
    match fits_one_word(position.setup()) {
        true => Box::new(AlphaBeta::<1>::new(position, table, budget)),
        false => Box::new(AlphaBeta::<WIDEST>::new(position, table, budget)),
    }
}

struct AlphaBeta<const N: usize> {
    node: Box<Node<N>>,
    odds: Box<LineOdds>,
    /// Keeps apart the entries of searches that see the board differently.
    salt: u32,
    /// Whether a coin collapses each loop. Ratings are then expected scores.
    chance: bool,
    budget: Budget,
    table: Arc<TranspositionTable>,
    moves: MoveStack,
}

/// A node that has to be searched.
#[derive(Clone, Copy)]
struct Pending<const N: usize> {
    lines_left: LiveLines<N>,
    /// A group that the opponent would close to win.
    threat: Option<Squares>,
}

impl<const N: usize> Lookahead for AlphaBeta<N> {
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Eval> {
        Box::pin(async move {
            self.budget.spend(2).await;
            // The node stands before a closing move, so a collapse is rated for the other player.
            let collapse = matches!(action, Action::Collapse(_));
            let window = if collapse {
                Window { depth: window.depth + 1, ..window.negated() }
            } else {
                window
            };
            let start = self.moves.stack.len();
            self.moves.stack.push(Move { rating: 0.0, gaps: self.node.gaps(action) });
            let (rating, _) = self.try_moves(self.lines_left(), window, start).await;
            self.moves.stack.truncate(start);
            if collapse { -rating } else { rating }
        })
    }

    fn rate_position(&mut self, window: Window) -> Boxed<'_, Eval> {
        Box::pin(self.rate_node(window))
    }

    fn features(&mut self) -> Option<Features> {
        let (node, lines) = (&*self.node, self.lines_left());
        let sides = [node.mover(), node.mover().opponent()];
        let is_quiet = sides.iter().all(|&side| node.winning_group(lines, side).is_none());
        self.odds.take(node, lines.live, |_, worth| worth);
        let is_open = !lines.live.is_empty() && node.groups().len() > 1;
        (is_quiet && is_open).then(|| features(node, lines, &self.odds))
    }

    fn static_evals(&mut self, actions: &[Action]) -> Vec<Eval> {
        let live = self.lines_left().live;
        self.odds.take(&self.node, live, |_, worth| worth * (0.3 + 4.0 * worth.abs()));
        let static_evals = |&action: &Action| {
            let [a, b] = self.node.gaps(action);
            let rating = Eval::of_lead(Move::rated(&self.node, &self.odds, a, b).rating);
            if a == b { -rating } else { rating }
        };
        actions.iter().map(static_evals).collect()
    }

    fn live_lines(&self) -> LiveLines<WIDEST> {
        let LiveLines { live, one_away, two_away } = self.lines_left();
        LiveLines {
            live: live.resized(),
            one_away: one_away.resized(),
            two_away: two_away.resized(),
        }
    }

    fn handicap(&mut self, line_weights: &ByLine<f32>, overlooked: Lines<WIDEST>, salt: u32) {
        (self.odds.line_weights, self.salt) = (*line_weights, salt);
        self.node.standing = self.node.standing - overlooked.resized();
    }
}

impl<const N: usize> AlphaBeta<N> {
    pub(crate) fn new(position: &Position, table: Arc<TranspositionTable>, budget: Budget) -> Self {
        let (node, odds, moves) = (Node::new(position), LineOdds::new(), MoveStack::default());
        Self { node, odds, salt: 0, chance: position.setup().has_chance(), budget, table, moves }
    }

    pub(crate) fn lines_left(&self) -> LiveLines<N> {
        self.node.lines_left(self.node.groups().len())
    }

    /// What the node is worth to the mover.
    pub(crate) async fn rate_node(&mut self, window: Window) -> Eval {
        match self.shortcut(window) {
            Ok(rating) => rating,
            Err(open) => self.search(open, window).await,
        }
    }

    /// What a step is worth to the mover.
    async fn rate(&mut self, lines_left: LiveLines<N>, step: Step, window: Window) -> Eval {
        if let Step::Land(gap) = step
            && let Some(score) = self.node.ending(lines_left, gap)
        {
            return self.ends_now(score);
        }
        self.node.play(step);
        let reply = self.rate_node(Window { depth: window.depth - 1, ..window.negated() }).await;
        self.node.take_back(step);
        -reply
    }

    fn ends_now(&self, score: Score) -> Eval {
        let rate = if self.chance { Eval::of_timed_points } else { Eval::of_score };
        rate(score, self.node.mover(), self.node.history.made + 1)
    }

    /// The node's rating, if that takes no search.
    fn shortcut(&mut self, window: Window) -> Result<Eval, Pending<N>> {
        let (node, lines_left, mover) = (&*self.node, self.lines_left(), self.node.mover());
        self.budget.count(2 + (N * node.groups().len()) as i64 / 8);
        if lines_left.live.is_empty() {
            return Ok(Eval::EVEN);
        }
        if node.winning_group(lines_left, mover).is_some() {
            return Ok(self.ends_now(Score::win(mover)));
        }
        let threat = node.winning_group(lines_left, mover.opponent());
        let horizon = if threat.is_some() { -EXTENSION } else { 0 };
        if window.depth > horizon || node.groups().len() == 1 {
            return Err(Pending { lines_left, threat });
        }
        self.budget.count(5 + lines_left.live.count() as i64 / 2);
        self.odds.take(node, lines_left.live, |_, worth| worth);
        let guess = evaluate(weights_for(self.chance), node, lines_left, &self.odds);
        Ok(if self.chance { guess.as_points() } else { guess })
    }

    fn search(&mut self, open: Pending<N>, window: Window) -> Boxed<'_, Eval> {
        Box::pin(async move {
            self.budget.spend(6 * N as i64).await;
            let rules = if self.chance { b'F' } else { b'L' };
            let question =
                u64::from(rules) << 56 | u64::from(self.salt) << 8 | self.node.history.made as u64;
            let key = self.node.key(open.lines_left.live, question);
            let known = self.table.get(key).map(Entry::from);
            if let Some(entry) = known.filter(|entry| entry.answers(window)) {
                return entry.rating;
            }
            let (start, best_so_far) = (self.moves.stack.len(), known.map(|entry| entry.squares));
            self.add_moves(open, best_so_far);
            let (rating, best) = self.try_moves(open.lines_left, window, start).await;
            self.moves.stack.truncate(start);
            let entry = Entry::new(window, rating, best.or(best_so_far).unwrap_or_default());
            self.table.put(key, (4 + 2 * window.depth.max(0)) as u8, entry.into());
            rating
        })
    }

    /// For the order of moves, likely lines, near ones and the mover's own count for more.
    fn add_moves(
        &mut self,
        Pending { lines_left, threat }: Pending<N>,
        best_so_far: Option<[u8; 2]>,
    ) {
        let (node, live, odds) = (&*self.node, lines_left.live, &mut *self.odds);
        odds.take(node, live, |line, worth| {
            let worth = if (lines_left.one_away | lines_left.two_away).has(line) {
                1.6 * worth
            } else {
                worth
            };
            worth * (1.0 + 4.0 * worth.abs()) * if worth < 0.0 { 0.67 } else { 1.0 }
        });
        let closing_bonus = 0.1 * (odds.totals[0] + odds.totals[1]);
        let link_to = threat.unwrap_or(Squares::ALL);
        let start = self.moves.stack.len();
        self.moves.add(node, odds, MoveFilter { live, ages_matter: false, link_to, closing_bonus });
        if self.chance {
            self.moves.suit_chance(start, odds);
        }
        let added = &mut self.moves.stack[start..];
        self.budget.count((4 + live.count() / 2 + added.len() / 5) as i64);
        if let Some(first) = added.iter_mut().find(|each| Some(each.squares()) == best_so_far) {
            first.rating = f32::MAX;
        }
    }

    /// What a loop is worth if a coin collapses it, and whether that took a search. `flips` holds what
    /// the node's null windows have found, and what its full searches have.
    fn rate_flip<'a>(
        &'a mut self,
        lines_left: LiveLines<N>,
        closing: Move,
        null_window: Option<Window>,
        window: Window,
        flips: &'a mut [Flips; 2],
    ) -> Boxed<'a, (Eval, bool)> {
        Box::pin(async move {
            let (mut null_window, mut searched) = (null_window, false);
            loop {
                let known = &mut flips[usize::from(null_window.is_none())];
                match known.rate(closing.gaps, null_window.unwrap_or(window)) {
                    Ok(rating)
                        if null_window.take().is_none_or(|it| window.is_settled_by(it, rating)) =>
                    {
                        return (rating, searched);
                    }
                    Ok(_) => {}
                    Err((gap, asked)) => {
                        known.learn(
                            gap,
                            asked,
                            self.rate(lines_left, Step::Land(gap), asked).await,
                        );
                        searched = true;
                    }
                }
            }
        })
    }

    /// The best rating of the moves from `start` on, and the move if it beats alpha.
    async fn try_moves(
        &mut self,
        lines_left: LiveLines<N>,
        mut window: Window,
        start: usize,
    ) -> (Eval, Option<[u8; 2]>) {
        // All the moves that close a loop in one group share its few landings.
        let mut landings: BySquare<Option<Eval>> = [None; 64];
        let mut flips = [Flips::UNKNOWN; 2];
        let (mut best, mut best_move, mut tried) = (-Eval::INFINITY, None, 0);
        for place in start..self.moves.stack.len() {
            if place < start + RANKED_MOVES {
                self.moves.bring_best_to(place);
            }
            let next = self.moves.stack[place];
            let (mut rating, mut searched) = (Eval::INFINITY, false);
            let flipped = self.chance && next.closes();
            if flipped {
                let null_window = Some(window.null_window(tried)).filter(|_| place > start);
                (rating, searched) =
                    self.rate_flip(lines_left, next, null_window, window, &mut flips).await;
            }
            for step in next.steps().filter(|_| !flipped) {
                let landing = step.landing().next();
                let mut value = landing.and_then(|square| landings[square]);
                if value.is_none() && place > start {
                    let null_window = window.null_window(tried);
                    value = Some(self.rate(lines_left, step, null_window).await)
                        .filter(|&it| window.is_settled_by(null_window, it));
                    searched = true;
                }
                let value = match value {
                    Some(value) => value,
                    None => self.rate(lines_left, step, window).await,
                };
                if let Some(square) = landing {
                    landings[square] = Some(value);
                }
                rating = rating.min(value);
                if rating <= window.alpha {
                    break;
                }
            }
            let lost = if self.chance { rating <= -Eval::POINT } else { rating.is_lost() };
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
