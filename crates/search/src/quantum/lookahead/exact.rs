//! Exact expected scores, by alpha-beta over every move to the end of the game.

use std::sync::Arc;

use qttt_engine::{Action, Player, Position, Score};

use crate::quantum::evaluation::eval::Eval;
use crate::quantum::evaluation::line_odds::LineOdds;
use crate::quantum::evaluation::moves::{Move, MoveFilter, MoveStack};
use crate::quantum::lookahead::flips::Flips;
use crate::quantum::lookahead::window::{Entry, Window};
use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::{Node, Step};
use crate::quantum::position::sets::{Lines, Squares, WIDEST, fits_one_word};
use crate::sliced::{Boxed, Budget};
use crate::table::TranspositionTable;

/// With so many marks to come, a search is dear enough to be worth finding its mirror images.
const CANONICAL_MARKS: usize = 5;

/// The exact search, for a board of any size.
pub(crate) trait ExactSolver: Send {
    /// The exact expected score of an action, for the player who takes it.
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Eval>;
}

pub(crate) fn solver(
    position: &Position,
    table: &Arc<TranspositionTable>,
    budget: &Budget,
) -> Box<dyn ExactSolver> {
    let (table, budget) = (Arc::clone(table), budget.clone());
    match fits_one_word(position.setup()) {
        true => Box::new(ExactSearch::<1>::new(position, table, budget)),
        false => Box::new(ExactSearch::<WIDEST>::new(position, table, budget)),
    }
}

struct ExactSearch<const N: usize> {
    node: Box<Node<N>>,
    odds: Box<LineOdds>,
    moves: MoveStack,
    /// The oldest mark that has decided a tie-break under the node. If it was made later than the
    /// node, the rating is the same however the node was reached, and so may go in the table.
    oldest_decider: usize,
    budget: Budget,
    table: Arc<TranspositionTable>,
}

impl<const N: usize> ExactSolver for ExactSearch<N> {
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Eval> {
        Box::pin(async move {
            // The node stands before a closing move, so a collapse is rated for the other player.
            let collapse = matches!(action, Action::Collapse(_));
            let start = self.moves.stack.len();
            self.moves.stack.push(Move { rating: 0.0, gaps: self.node.gaps(action) });
            let window = if collapse { window.negated() } else { window };
            let (rating, _) = self.try_moves(self.lines_left(), window, start).await;
            if collapse { -rating } else { rating }
        })
    }
}

impl<const N: usize> ExactSearch<N> {
    pub(crate) fn new(position: &Position, table: Arc<TranspositionTable>, budget: Budget) -> Self {
        let (node, odds, moves) = (Node::new(position), LineOdds::new(), MoveStack::default());
        Self { node, odds, moves, oldest_decider: usize::MAX, budget, table }
    }

    fn lines_left(&self) -> LiveLines<N> {
        self.node.lines_left(self.node.groups().len())
    }

    /// What a step is worth to the mover.
    async fn rate(&mut self, lines_left: LiveLines<N>, step: Step, window: Window) -> Eval {
        if let Step::Land(gap) = step {
            let complete = self.node.completed(lines_left, gap);
            if !complete.is_empty() || self.node.groups().len() == 1 {
                return self.ending(complete, &[gap.index()]);
            }
        }
        self.node.play(step);
        let (lines_left, window) = (self.lines_left(), window.negated());
        let reply = match self.shortcut(lines_left, window) {
            Some(rating) => rating,
            None => self.search(lines_left, window).await,
        };
        self.node.take_back(step);
        -reply
    }

    /// What it is worth to the mover if the next marks land in `gaps` and end the game.
    #[inline]
    fn ending(&mut self, complete: Lines<N>, gaps: &[usize]) -> Eval {
        let score = match [Player::X, Player::O].map(|player| complete.meets(Lines::of(player))) {
            [true, true] => {
                let (winner, decider) = self.node.tie_break(complete, gaps);
                self.oldest_decider = self.oldest_decider.min(decider);
                Score::tie_break_win(winner)
            }
            [true, false] => Score::XWins,
            [false, true] => Score::OWins,
            [false, false] => Score::Draw,
        };
        Eval::of_points(score, self.node.mover())
    }

    /// The node's rating as the window asks for it, if that takes no search.
    fn shortcut(&mut self, lines_left: LiveLines<N>, window: Window) -> Option<Eval> {
        self.budget.count(2);
        let own = Lines::of(self.node.mover());
        let reach = |lines: Lines<N>| if lines.is_empty() { Eval::EVEN } else { Eval::POINT };
        let (least, most) = (-reach(lines_left.live - own), reach(lines_left.live & own));
        if most <= window.alpha || least == most {
            Some(most)
        } else if least >= window.beta {
            Some(least)
        } else if self.node.winning_group(lines_left, self.node.mover()).is_some() {
            Some(Eval::POINT)
        } else {
            (self.node.groups().len() == 2).then(|| self.last_two(lines_left))
        }
    }

    /// The last two marks, by counting instead of searching.
    ///
    /// However play goes, a full board has the mover's mark in the gap of one group and the
    /// opponent's in the gap of the other. The opponent closes the last loop on its two best gaps.
    fn last_two(&mut self, lines_left: LiveLines<N>) -> Eval {
        let (mover, groups) = (self.node.mover(), [0, 1].map(|at| self.node.groups()[at]));
        let mut best = -Eval::POINT;
        // For each gap of the first group, the two worst ends for the mover if its mark is there.
        let (mut firsts, mut count) = ([Pair::NONE; 9], 0);
        self.budget.count(i64::from(groups[0].size * groups[1].size) / 2);
        for (side, (own, other)) in
            [(groups[0], groups[1]), (groups[1], groups[0])].iter().enumerate()
        {
            let mut landings = Pair::NONE;
            for gap in own.squares {
                let (spared, mut worst) =
                    (lines_left.live & self.node.filled(gap, mover), Pair::NONE);
                for last in other.squares {
                    let complete = spared & self.node.filled(last, mover.opponent());
                    worst.add(self.ending(complete, &[gap, last]));
                }
                landings.add(-match spared - other.touched {
                    complete if complete.is_empty() => worst.mean(),
                    complete => self.ending(complete, &[gap]),
                });
                if side == 0 {
                    (firsts[count], count) = (worst, count + 1);
                    continue;
                }
                for mut link in firsts.into_iter().take(count) {
                    worst.0.into_iter().for_each(|end| link.add(end));
                    best = best.max(link.mean());
                }
            }
            if own.size > 1 {
                best = best.max(-landings.mean());
            }
        }
        best
    }

    fn search(&mut self, lines_left: LiveLines<N>, window: Window) -> Boxed<'_, Eval> {
        Box::pin(async move {
            self.budget.spend(12).await;
            let (node, live) = (&*self.node, lines_left.live);
            let question = u64::from(b'C') << 56 | node.mover() as u64;
            let key = match node.groups().len() {
                CANONICAL_MARKS.. => node.canonical_key(live, question),
                _ => node.key(live, question),
            };
            let known = self.table.get(key).map(Entry::from);
            if let Some(entry) = known.filter(|entry| entry.answers(window)) {
                return entry.rating;
            }
            let start = self.moves.stack.len();
            self.odds.take(node, live, |_, worth| worth * (1.0 + 4.0 * worth.abs()));
            let own = Lines::of(node.mover());
            let ages_matter = live.meets(own) && !(live - own).is_empty();
            let closing_bonus = 0.0;
            let filter = MoveFilter { live, ages_matter, link_to: Squares::ALL, closing_bonus };
            self.moves.add(node, &self.odds, filter);
            self.moves.suit_chance(start, &self.odds);

            let (spent, outer) = (self.budget.spent(), self.oldest_decider);
            self.oldest_decider = usize::MAX;
            let (rating, best) = self.try_moves(lines_left, window, start).await;
            if self.oldest_decider > self.node.history.made {
                let effort = (self.budget.spent() - spent + 1).ilog2() as u8;
                self.table.put(key, effort, Entry::new(window, rating, best).into());
            }
            self.oldest_decider = self.oldest_decider.min(outer);
            rating
        })
    }

    /// The best rating of the moves from `start` on, which are then dropped, and its move.
    async fn try_moves(
        &mut self,
        lines_left: LiveLines<N>,
        mut window: Window,
        start: usize,
    ) -> (Eval, [u8; 2]) {
        let (mut flips, mut best) = (Flips::UNKNOWN, (-Eval::POINT, [0; 2]));
        for place in start..self.moves.stack.len() {
            self.moves.bring_best_to(place);
            let next = self.moves.stack[place];
            let rating = loop {
                let (step, asked) = match next.closes().then(|| flips.rate(next.gaps, window)) {
                    Some(Ok(rating)) => break rating,
                    Some(Err((gap, asked))) => (Step::Land(gap), asked),
                    None => (Step::Link(next.gaps[0], next.gaps[1]), window),
                };
                let rating = self.rate(lines_left, step, asked).await;
                let Step::Land(gap) = step else { break rating };
                flips.learn(gap, asked, rating);
            };
            best = best.max((rating, next.squares()));
            window.alpha = window.alpha.max(rating);
            if rating >= window.beta.min(Eval::POINT) {
                break;
            }
        }
        self.moves.stack.truncate(start);
        best
    }
}

/// The two lowest of some ratings.
#[derive(Clone, Copy)]
struct Pair([Eval; 2]);

impl Pair {
    const NONE: Self = Self([Eval::INFINITY; 2]);

    fn add(&mut self, rating: Eval) {
        let [lowest, next] = self.0;
        self.0 = [lowest.min(rating), next.min(lowest.max(rating))];
    }

    /// A lone rating is the automatic last square's, which needs no coin.
    fn mean(self) -> Eval {
        match self.0 {
            [only, Eval::INFINITY] => only,
            [Eval(a), Eval(b)] => Eval((a + b) / 2),
        }
    }
}
