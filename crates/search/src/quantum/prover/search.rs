//! The depth-first search that proves or refutes a claim.

use std::sync::Arc;

use qttt_engine::{Action, Phase, Position};

use crate::quantum::evaluation::line_odds::LineOdds;
use crate::quantum::evaluation::moves::{Move, MoveFilter, MoveStack};
use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::{Node, Step};
use crate::quantum::position::sets::{Lines, Squares, WIDEST, fits_one_word};
use crate::quantum::prover::claim::{Aim, Claim};
use crate::quantum::prover::entry::Entry;
use crate::quantum::prover::leaves::Leaves;
use crate::quantum::prover::ordering::Priorities;
use crate::sliced::{Boxed, Budget};
use crate::table::{Key, TranspositionTable};

/// With this many marks to come, a node is worth a key that its mirror images share.
const CANONICAL_MARKS: usize = 6;
/// With this many, it is worth telling other threads that it is being searched.
const SHARED_MARKS: usize = 8;
/// The moves that are tried in order of rating. If these fail, the rest most likely will.
const RANKED_MOVES: usize = 8;

/// The prover, for a board of any size.
pub(crate) trait Prover: Send {
    /// Whether a claim holds after an action, or with none, in the position itself.
    fn holds(&mut self, action: Option<Action>, claim: Claim) -> Boxed<'_, bool>;
    /// Whether the table shows that a claim fails after an action. It takes no search.
    fn is_refuted(&mut self, action: Action, claim: Claim) -> bool;
    /// Leaves the position for another unfinished one of the same board.
    fn move_to(&mut self, position: &Position);
}

pub(crate) fn prover(
    position: &Position,
    table: &Arc<TranspositionTable>,
    budget: &Budget,
) -> Box<dyn Prover> {
    let (table, budget) = (Arc::clone(table), budget.clone());
    match fits_one_word(position.setup()) {
        true => Box::new(ProofSearch::<1>::new(position, table, budget)),
        false => Box::new(ProofSearch::<WIDEST>::new(position, table, budget)),
    }
}

struct ProofSearch<const N: usize> {
    node: Box<Node<N>>,
    /// The move whose collapse waits, which the node stands before.
    closing_move: Option<Action>,
    budget: Budget,
    leaves: Leaves,
    table: Arc<TranspositionTable>,
    odds: Box<LineOdds>,
    moves: MoveStack,
}

/// A node that has to be searched.
#[derive(Clone, Copy)]
struct Pending<const N: usize> {
    lines_left: LiveLines<N>,
    key: Key,
    marks: usize,
    /// What the table says of it, which is not enough.
    entry: Entry,
}

/// Whether the mover gets their way, if that takes no search.
type Shortcut<const N: usize> = Result<bool, Pending<N>>;

impl<const N: usize> Prover for ProofSearch<N> {
    fn holds(&mut self, action: Option<Action>, claim: Claim) -> Boxed<'_, bool> {
        Box::pin(async move {
            self.budget.spend(1).await;
            self.leaves = Leaves::new(claim);
            let standing = self.leave_out_lines(claim);
            let succeeds = self.succeeds(action.or(self.closing_move)).await;
            self.node.standing = standing;
            succeeds == self.leaves.is_attacking(&self.node)
        })
    }

    fn is_refuted(&mut self, action: Action, claim: Claim) -> bool {
        let link = Move { rating: 0.0, gaps: self.node.gaps(action) };
        let Some(step @ Step::Link(..)) = link.steps().next() else { return false };
        self.leaves = Leaves::new(claim);
        let standing = self.leave_out_lines(claim);
        self.node.play(step);
        let refuted = self.shortcut().is_ok_and(|it| it != self.leaves.is_attacking(&self.node));
        self.node.take_back(step);
        self.node.standing = standing;
        refuted
    }

    fn move_to(&mut self, position: &Position) {
        self.budget.count(4 * position.setup().area() as i64);
        (self.node, self.closing_move) = (Node::new(position), closing_move(position));
    }
}

fn closing_move(position: &Position) -> Option<Action> {
    let last = position.spooky_moves().last().filter(|_| position.phase() == Phase::Collapsing)?;
    Some(Action::Spooky(last.squares[0], last.squares[1]))
}

impl<const N: usize> ProofSearch<N> {
    pub(crate) fn new(position: &Position, table: Arc<TranspositionTable>, budget: Budget) -> Self {
        let (node, odds, moves) = (Node::new(position), LineOdds::new(), MoveStack::default());
        let (leaves, closing_move) = (Leaves::new(Claim::wins_by(0)[0]), closing_move(position));
        Self { node, closing_move, budget, leaves, table, odds, moves }
    }

    /// Takes away the lines that count for nothing in a claim. Returns those that stood before.
    fn leave_out_lines(&mut self, claim: Claim) -> Lines<N> {
        let standing = self.node.standing;
        if claim.aim == Aim::AnyLine {
            self.node.standing = standing & Lines::of(claim.attacker);
        }
        standing
    }

    /// Whether the mover gets their way, by a given action or else by any.
    async fn succeeds(&mut self, action: Option<Action>) -> bool {
        let Some(action) = action else {
            return match self.shortcut() {
                Ok(succeeds) => succeeds,
                Err(open) => self.search(open).await,
            };
        };
        let (start, marks) = (self.moves.stack.len(), self.leaves.marks_to_come(&self.node));
        self.moves.stack.push(Move { rating: 0.0, gaps: self.node.gaps(action) });
        let succeeds = self.any_succeeds(self.node.lines_left(marks), None, start).await;
        self.moves.stack.truncate(start);
        succeeds
    }

    /// Whether a step suits the mover, if it completes a line.
    #[inline]
    fn ending(&mut self, lines_left: LiveLines<N>, step: Step) -> Option<bool> {
        let Step::Land(gap) = step else { return None };
        let complete = self.node.completed(lines_left, gap);
        (!complete.is_empty()).then(|| self.leaves.suits(&self.node, complete, &[gap.index()]))
    }

    fn shortcut(&mut self) -> Shortcut<N> {
        let (node, claim) = (&*self.node, self.leaves.claim);
        let marks = self.leaves.marks_to_come(node);
        let lines_left = node.lines_left(marks);
        self.budget.count(2 + (N * node.groups().len()) as i64 / 8);
        if let Some(succeeds) = self.leaves.without_search(node, lines_left, marks) {
            return Ok(succeeds);
        }
        let (attacker, mover) = (claim.attacker as u8, node.mover() as u8);
        let question = u64::from_be_bytes([b'P', attacker, mover, marks as u8, 0, 0, 0, 0]);
        self.budget.count(if marks >= CANONICAL_MARKS { 40 } else { 4 } * N as i64);
        let key = match marks {
            CANONICAL_MARKS.. => node.canonical_key(lines_left.live, question),
            _ => node.key(lines_left.live, question),
        };
        let entry = self.look_up(key);
        self.answer_from(entry).ok_or(Pending { lines_left, key, marks, entry })
    }

    fn look_up(&self, key: Key) -> Entry {
        Entry(self.table.get(key).unwrap_or_default())
    }

    /// Whether the mover gets their way, if an entry tells.
    fn answer_from(&self, entry: Entry) -> Option<bool> {
        Some(entry.holds(self.leaves.claim.aim)? == self.leaves.is_attacking(&self.node))
    }

    fn search(&mut self, open: Pending<N>) -> Boxed<'_, bool> {
        Box::pin(async move {
            self.budget.spend(0).await;
            let (spent, outer_decider) = (self.budget.spent(), self.leaves.enter());
            let shared = Some(open.key).filter(|_| open.marks >= SHARED_MARKS);
            if let Some(key) = shared {
                self.table.put(key, 0, open.entry.under_way().0);
            }
            let start = self.moves.stack.len();
            self.add_moves(open.lines_left);
            let succeeds = self.any_succeeds(open.lines_left, shared, start).await;
            self.moves.stack.truncate(start);
            if self.leaves.leave(outer_decider) > self.node.history.made {
                let holds = succeeds == self.leaves.is_attacking(&self.node);
                let contested = self.leaves.aim_with(open.lines_left.live) != Aim::AnyLine;
                let entry = open.entry.with(self.leaves.claim.aim, contested, holds);
                self.table.put(open.key, (self.budget.spent() - spent + 1).ilog2() as u8, entry.0);
            }
            succeeds
        })
    }

    fn add_moves(&mut self, lines_left: LiveLines<N>) {
        let (node, claim, live) = (&*self.node, self.leaves.claim, lines_left.live);
        let (attacking, aim) = (self.leaves.is_attacking(node), self.leaves.aim_with(live));
        let (priorities, near) =
            (Priorities::of(aim, attacking), lines_left.one_away | lines_left.two_away);
        self.odds.take(node, live, |line, worth| match worth < 0.0 {
            true => -priorities.opposing.of(-worth, near.has(line)),
            false => priorities.own.of(worth, near.has(line)),
        });
        let [own, opposing] = self.odds.totals;
        let filter = MoveFilter {
            live,
            ages_matter: aim == Aim::Win,
            link_to: node
                .winning_group(lines_left, node.mover().opponent())
                .unwrap_or(Squares::ALL),
            closing_bonus: (own + opposing) * priorities.closing,
        };
        let start = self.moves.stack.len();
        self.moves.add(node, &self.odds, filter);
        self.budget.count((8 + live.count() + (self.moves.stack.len() - start) / 3) as i64 / 2);
        let end = self.moves.stack.len().min(start + RANKED_MOVES);
        if claim.aim == Aim::AnyLine && !attacking {
            (start..end).for_each(|place| self.moves.bring_best_to(place));
            self.moves.stack.truncate(end);
        }
    }

    /// Tries the moves from `start` on. One that another thread is searching is put off to the end.
    /// Another may also settle the whole node, if its key is `shared`.
    async fn any_succeeds(
        &mut self,
        lines_left: LiveLines<N>,
        shared: Option<Key>,
        start: usize,
    ) -> bool {
        let first_round = start + 1..self.moves.stack.len();
        // All the moves that close a loop in one group share its few landings.
        let (mut good, mut bad) = (Squares::default(), Squares::default());
        let mut place = start;
        'moves: while place < self.moves.stack.len() {
            if place < start + RANKED_MOVES && place < first_round.end {
                self.moves.bring_best_to(place);
            }
            let (next, may_wait) = (self.moves.stack[place], first_round.contains(&place));
            place += 1;
            if next.closes() && next.gaps.iter().any(|gap| bad.has(gap.index())) {
                continue;
            }
            if let Some(succeeds) = shared.and_then(|key| self.answer_from(self.look_up(key))) {
                return succeeds;
            }
            for step in next.steps() {
                let landing = step.landing();
                let suits = match self.ending(lines_left, step) {
                    Some(suits) => suits,
                    None if good.meets(landing) => true,
                    None => {
                        self.node.play(step);
                        let refuted = match self.shortcut() {
                            Ok(refuted) => Some(refuted),
                            Err(reply) if reply.entry.is_under_way() && may_wait => None,
                            Err(reply) => Some(self.search(reply).await),
                        };
                        self.node.take_back(step);
                        let Some(refuted) = refuted else {
                            self.moves.stack.push(Move { rating: f32::MIN, ..next });
                            continue 'moves;
                        };
                        !refuted
                    }
                };
                if !suits {
                    bad = bad | landing;
                    continue 'moves;
                }
                good = good | landing;
            }
            return true;
        }
        false
    }
}
