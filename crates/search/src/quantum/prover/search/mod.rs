//! The depth-first search that proves or refutes a claim.

#[cfg(test)]
mod tests;
mod tries;

use std::sync::Arc;

use qttt_engine::{Action, Phase, Position};

use crate::quantum::evaluation::line_odds::LineOdds;
use crate::quantum::evaluation::moves::{Move, MoveFilter, MoveStack};
use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::Node;
use crate::quantum::position::sets::{Lines, Squares, WIDEST, fits_one_word};
use crate::quantum::prover::attempt::Landings;
use crate::quantum::prover::claim::{Aim, Claim, THE_END};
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

/// What is done at large nodes only. The tests do it at every node.
#[derive(Clone, Copy)]
struct Thresholds {
    /// With this many marks to come, the defender first tries to deny the attacker any line, and the
    /// moves are searched in turns.
    large_marks: usize,
    first_turn_nodes: i64,
}

const USUAL: Thresholds = Thresholds { large_marks: 10, first_turn_nodes: 20_000 };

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
    thresholds: Thresholds,
    /// Once the budget has spent this much, the turn of some move above is over.
    turn_ends: i64,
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

impl<const N: usize> Pending<N> {
    fn is_shared(self) -> bool {
        self.marks >= SHARED_MARKS
    }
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
            succeeds.expect("the root has no turn that could end")
                == self.leaves.is_attacking(&self.node)
        })
    }

    fn is_refuted(&mut self, action: Action, claim: Claim) -> bool {
        self.leaves = Leaves::new(claim);
        let standing = self.leave_out_lines(claim);
        let succeeds = self.recall(Move { rating: 0.0, gaps: self.node.gaps(action) });
        self.node.standing = standing;
        succeeds.is_some_and(|it| it != self.leaves.is_attacking(&self.node))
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
        Self {
            node,
            closing_move,
            budget,
            leaves,
            table,
            odds,
            moves,
            thresholds: USUAL,
            turn_ends: i64::MAX,
        }
    }

    /// Takes away the lines that count for nothing in a claim. Returns those that stood before.
    fn leave_out_lines(&mut self, claim: Claim) -> Lines<N> {
        let standing = self.node.standing;
        if claim.aim == Aim::AnyLine {
            self.node.standing = standing & Lines::of(claim.attacker);
        }
        standing
    }

    /// Whether the mover gets their way, by a given action or else by any. Here and below, there is no
    /// answer if the turn ends first.
    async fn succeeds(&mut self, action: Option<Action>) -> Option<bool> {
        let Some(action) = action else {
            return match self.shortcut() {
                Ok(succeeds) => Some(succeeds),
                Err(open) => self.search(open).await,
            };
        };
        let lines_left = self.node.lines_left(self.leaves.marks_to_come(&self.node));
        let only = Move { rating: 0.0, gaps: self.node.gaps(action) };
        self.try_move(lines_left, only, false, &mut Landings::default()).await.answer()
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

    fn search(&mut self, open: Pending<N>) -> Boxed<'_, Option<bool>> {
        Box::pin(async move {
            self.budget.spend(0).await;
            if self.budget.spent() > self.turn_ends {
                return None;
            }
            let (spent, outer_decider) = (self.budget.spent(), self.leaves.enter());
            if open.is_shared() {
                self.table.put(open.key, 0, open.entry.under_way(true).0);
            }
            let mut succeeds =
                if self.should_try_denial(open) { self.denies().await } else { Some(false) };
            if succeeds == Some(false) {
                let start = self.moves.stack.len();
                self.add_moves(open.lines_left);
                succeeds = match open.marks >= self.thresholds.large_marks {
                    true => self.try_in_turns(open, start).await,
                    false => self.try_in_order(open, start).await,
                };
                self.moves.stack.truncate(start);
            }
            let is_lasting = self.leaves.leave(outer_decider) > self.node.history.made;
            self.store(open, succeeds.filter(|_| is_lasting), self.budget.spent() - spent);
            succeeds
        })
    }

    /// With no answer to store, it only says that the node is no longer being searched.
    #[inline]
    fn store(&self, open: Pending<N>, succeeds: Option<bool>, nodes: i64) {
        if let Some(succeeds) = succeeds {
            let holds = succeeds == self.leaves.is_attacking(&self.node);
            let entry = open.entry.with(self.leaves.claim.aim, self.is_contested(open), holds);
            self.table.put(open.key, (nodes + 1).ilog2() as u8, entry.0);
        } else if open.is_shared() && self.look_up(open.key).is_under_way() {
            self.table.put(open.key, 0, open.entry.under_way(false).0);
        }
    }

    /// Whether the defender has a line that counts.
    fn is_contested(&self, open: Pending<N>) -> bool {
        self.leaves.aim_with(open.lines_left.live) != Aim::AnyLine
    }

    fn should_try_denial(&self, open: Pending<N>) -> bool {
        let Claim { aim, last, .. } = self.leaves.claim;
        open.marks >= self.thresholds.large_marks
            && (aim, last) == (Aim::Win, THE_END)
            && !self.leaves.is_attacking(&self.node)
            && self.is_contested(open)
    }

    /// Whether the defender, who is to move, can deny the attacker any line. With only one side's
    /// lines in the keys, far more positions are alike, and so this is much cheaper than the claim.
    async fn denies(&mut self) -> Option<bool> {
        let claim = self.leaves.claim;
        self.leaves.claim.aim = Aim::AnyLine;
        let standing = self.leave_out_lines(self.leaves.claim);
        let denies = self.succeeds(None).await;
        (self.node.standing, self.leaves.claim) = (standing, claim);
        denies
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
}
