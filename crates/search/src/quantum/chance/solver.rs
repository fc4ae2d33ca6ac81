//! Exact expected scores, by alpha-beta over every move to the end of the game.

use std::sync::Arc;

use qttt_engine::{Action, Player, Position, Score};

use super::Flips;
use crate::quantum::moves::{Move, Moves, Wishes};
use crate::quantum::node::{Node, Step};
use crate::quantum::outlook::Outlook;
use crate::quantum::rating::Rating;
use crate::quantum::searches::Solve;
use crate::quantum::sets::{Lines, Squares};
use crate::quantum::survey::Survey;
use crate::quantum::window::{Note, Window};
use crate::sliced::{Boxed, Fuel};
use crate::table::TranspositionTable;

/// With so many marks to come, a search is dear enough to be worth finding its mirror images.
const CANONICAL_MARKS: usize = 5;

pub(in crate::quantum) struct Solver<const N: usize> {
    node: Box<Node<N>>,
    survey: Box<Survey>,
    moves: Moves,
    /// The oldest mark that has decided a tie-break under the node. If it was made later than the
    /// node, the rating is the same however the node was reached, and so may go in the table.
    oldest_decider: usize,
    fuel: Fuel,
    table: Arc<TranspositionTable>,
}

impl<const N: usize> Solve for Solver<N> {
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Rating> {
        Box::pin(async move {
            // The node stands before a closing move, so a collapse is rated for the other player.
            let collapse = matches!(action, Action::Collapse(_));
            let start = self.moves.stack.len();
            self.moves.stack.push(Move { rating: 0.0, gaps: self.node.gaps(action) });
            let window = if collapse { window.turned() } else { window };
            let (rating, _) = self.try_moves(self.outlook(), window, start).await;
            if collapse { -rating } else { rating }
        })
    }
}

impl<const N: usize> Solver<N> {
    pub(in crate::quantum) fn new(
        position: &Position,
        table: Arc<TranspositionTable>,
        fuel: Fuel,
    ) -> Self {
        let (node, survey, moves) = (Node::new(position), Survey::new(), Moves::default());
        Self { node, survey, moves, oldest_decider: usize::MAX, fuel, table }
    }

    fn outlook(&self) -> Outlook<N> {
        self.node.outlook(self.node.groups().len())
    }

    /// What a step is worth to the mover.
    async fn rate(&mut self, outlook: Outlook<N>, step: Step, window: Window) -> Rating {
        if let Step::Land(gap) = step {
            let complete = self.node.completed(outlook, gap);
            if !complete.is_empty() || self.node.groups().len() == 1 {
                return self.ending(complete, &[gap.index()]);
            }
        }
        self.node.play(step);
        let (outlook, window) = (self.outlook(), window.turned());
        let reply = match self.glance(outlook, window) {
            Some(rating) => rating,
            None => self.search(outlook, window).await,
        };
        self.node.take_back(step);
        -reply
    }

    /// What it is worth to the mover if the next marks land in `gaps` and end the game.
    #[inline]
    fn ending(&mut self, complete: Lines<N>, gaps: &[usize]) -> Rating {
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
        Rating::of_points(score, self.node.mover())
    }

    /// The node's rating as the window asks for it, if that takes no search.
    fn glance(&mut self, outlook: Outlook<N>, window: Window) -> Option<Rating> {
        self.fuel.burn(2);
        let own = Lines::of(self.node.mover());
        let reach = |lines: Lines<N>| if lines.is_empty() { Rating::EVEN } else { Rating::POINT };
        let (least, most) = (-reach(outlook.live - own), reach(outlook.live & own));
        if most <= window.alpha || least == most {
            Some(most)
        } else if least >= window.beta {
            Some(least)
        } else if self.node.winning_group(outlook, self.node.mover()).is_some() {
            Some(Rating::POINT)
        } else {
            (self.node.groups().len() == 2).then(|| self.last_two(outlook))
        }
    }

    /// The last two marks, by counting instead of searching.
    ///
    /// However play goes, a full board has the mover's mark in the gap of one group and the
    /// opponent's in the gap of the other. The opponent closes the last loop on its two best gaps.
    fn last_two(&mut self, outlook: Outlook<N>) -> Rating {
        let (mover, groups) = (self.node.mover(), [0, 1].map(|at| self.node.groups()[at]));
        let mut best = -Rating::POINT;
        // For each gap of the first group, the two worst ends for the mover if its mark is there.
        let (mut firsts, mut count) = ([Pair::NONE; 9], 0);
        self.fuel.burn(i64::from(groups[0].size * groups[1].size) / 2);
        for (side, (own, other)) in
            [(groups[0], groups[1]), (groups[1], groups[0])].iter().enumerate()
        {
            let mut landings = Pair::NONE;
            for gap in own.squares {
                let (spared, mut worst) = (outlook.live & self.node.filled(gap, mover), Pair::NONE);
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

    fn search(&mut self, outlook: Outlook<N>, window: Window) -> Boxed<'_, Rating> {
        Box::pin(async move {
            self.fuel.spend(12).await;
            let (node, live) = (&*self.node, outlook.live);
            let question = u64::from(b'C') << 56 | node.mover() as u64;
            let key = match node.groups().len() {
                CANONICAL_MARKS.. => node.canonical_key(live, question),
                _ => node.key(live, question),
            };
            let known = self.table.get(key).map(Note::from);
            if let Some(note) = known.filter(|note| note.answers(window)) {
                return note.rating;
            }
            let start = self.moves.stack.len();
            self.survey.take(node, live, |_, worth| worth * (1.0 + 4.0 * worth.abs()));
            let own = Lines::of(node.mover());
            let ages_matter = live.meets(own) && !(live - own).is_empty();
            let closing_bonus = 0.0;
            let wishes = Wishes { live, ages_matter, link_to: Squares::ALL, closing_bonus };
            self.moves.add(node, &self.survey, wishes);
            self.moves.suit_chance(start, &self.survey);

            let (burnt, outer) = (self.fuel.burnt(), self.oldest_decider);
            self.oldest_decider = usize::MAX;
            let (rating, best) = self.try_moves(outlook, window, start).await;
            if self.oldest_decider > self.node.history.made {
                let effort = (self.fuel.burnt() - burnt + 1).ilog2() as u8;
                self.table.put(key, effort, Note::new(window, rating, best).into());
            }
            self.oldest_decider = self.oldest_decider.min(outer);
            rating
        })
    }

    /// The best rating of the moves from `start` on, which are then dropped, and its move.
    async fn try_moves(
        &mut self,
        outlook: Outlook<N>,
        mut window: Window,
        start: usize,
    ) -> (Rating, [u8; 2]) {
        let (mut flips, mut best) = (Flips::UNKNOWN, (-Rating::POINT, [0; 2]));
        for place in start..self.moves.stack.len() {
            self.moves.bring_best_to(place);
            let next = self.moves.stack[place];
            let rating = loop {
                let (step, asked) = match next.closes().then(|| flips.rate(next.gaps, window)) {
                    Some(Ok(rating)) => break rating,
                    Some(Err((gap, asked))) => (Step::Land(gap), asked),
                    None => (Step::Link(next.gaps[0], next.gaps[1]), window),
                };
                let rating = self.rate(outlook, step, asked).await;
                let Step::Land(gap) = step else { break rating };
                flips.learn(gap, asked, rating);
            };
            best = best.max((rating, next.squares()));
            window.alpha = window.alpha.max(rating);
            if rating >= window.beta.min(Rating::POINT) {
                break;
            }
        }
        self.moves.stack.truncate(start);
        best
    }
}

/// The two lowest of some ratings.
#[derive(Clone, Copy)]
struct Pair([Rating; 2]);

impl Pair {
    const NONE: Self = Self([Rating::INFINITY; 2]);

    fn add(&mut self, rating: Rating) {
        let [lowest, next] = self.0;
        self.0 = [lowest.min(rating), next.min(lowest.max(rating))];
    }

    /// A lone rating is the automatic last square's, which needs no coin.
    fn mean(self) -> Rating {
        match self.0 {
            [only, Rating::INFINITY] => only,
            [Rating(a), Rating(b)] => Rating((a + b) / 2),
        }
    }
}
