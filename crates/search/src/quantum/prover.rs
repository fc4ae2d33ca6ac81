//! The depth-first search that proves or refutes a claim.

use std::sync::Arc;

use qttt_engine::{Action, Phase, Position};

use super::claim::{Aim, Claim};
use super::moves::{Move, Moves, Wishes};
use super::node::{Node, Step};
use super::outlook::Outlook;
use super::referee::Referee;
use super::searches::Prove;
use super::sets::{Lines, Squares};
use super::survey::Survey;
use crate::sliced::{Boxed, Fuel};
use crate::table::{Key, TranspositionTable};

/// With this many marks to come, a node is worth a key that its mirror images share.
const CANONICAL_MARKS: usize = 6;
/// With this many, it is worth telling other threads that it is being searched.
const SHARED_MARKS: usize = 8;
/// The moves that are tried in order of rating. If these fail, the rest most likely will.
const RANKED_MOVES: usize = 8;

/// What the table says of a node.
mod note {
    pub(super) const FAILS: u64 = 0;
    pub(super) const SUCCEEDS: u64 = 1;
    /// The attacker got a line against a defender who tried only some moves.
    pub(super) const UNDENIED: u64 = 2;
    pub(super) const UNDER_WAY: u64 = 3;
}

pub(super) struct Prover<const N: usize> {
    node: Box<Node<N>>,
    /// The move whose collapse waits, which the node stands before.
    closing_move: Option<Action>,
    fuel: Fuel,
    referee: Referee,
    table: Arc<TranspositionTable>,
    survey: Box<Survey>,
    moves: Moves,
}

/// A node that has to be searched.
#[derive(Clone, Copy)]
struct Open<const N: usize> {
    outlook: Outlook<N>,
    key: Key,
    marks: usize,
    under_way: bool,
}

/// Whether the mover gets their way, if that takes no search.
type Glance<const N: usize> = Result<bool, Open<N>>;

impl<const N: usize> Prove for Prover<N> {
    fn holds(&mut self, action: Option<Action>, claim: Claim) -> Boxed<'_, bool> {
        Box::pin(async move {
            self.fuel.spend(1).await;
            self.referee = Referee::new(claim);
            let standing = self.node.standing;
            if claim.aim == Aim::AnyLine {
                self.node.standing = standing & Lines::of(claim.attacker);
            }
            let succeeds = self.succeeds(action.or(self.closing_move)).await;
            self.node.standing = standing;
            succeeds == self.referee.is_attacking(&self.node)
        })
    }

    fn move_to(&mut self, position: &Position) {
        self.fuel.burn(4 * position.setup().area() as i64);
        (self.node, self.closing_move) = (Node::new(position), closing_move(position));
    }
}

fn closing_move(position: &Position) -> Option<Action> {
    let last = position.spooky_moves().last().filter(|_| position.phase() == Phase::Collapsing)?;
    Some(Action::Spooky(last.squares[0], last.squares[1]))
}

impl<const N: usize> Prover<N> {
    pub(super) fn new(position: &Position, table: Arc<TranspositionTable>, fuel: Fuel) -> Self {
        let (node, survey, moves) = (Node::new(position), Survey::new(), Moves::default());
        let (referee, closing_move) = (Referee::new(Claim::wins_by(0)[0]), closing_move(position));
        Self { node, closing_move, fuel, referee, table, survey, moves }
    }

    /// Whether the mover gets their way, by a given action or else by any.
    async fn succeeds(&mut self, action: Option<Action>) -> bool {
        let Some(action) = action else {
            return match self.glance() {
                Ok(succeeds) => succeeds,
                Err(open) => self.search(open).await,
            };
        };
        let (start, marks) = (self.moves.stack.len(), self.referee.marks_to_come(&self.node));
        self.moves.stack.push(Move { rating: 0.0, gaps: self.node.gaps(action) });
        let succeeds = self.any_succeeds(self.node.outlook(marks), None, start).await;
        self.moves.stack.truncate(start);
        succeeds
    }

    /// Whether a step suits the mover, if it completes a line.
    #[inline]
    fn ending(&mut self, outlook: Outlook<N>, step: Step) -> Option<bool> {
        let Step::Land(gap) = step else { return None };
        let complete = self.node.completed(outlook, gap);
        (!complete.is_empty()).then(|| self.referee.suits(&self.node, complete, &[gap.index()]))
    }

    fn glance(&mut self) -> Glance<N> {
        let (node, claim) = (&*self.node, self.referee.claim);
        let marks = self.referee.marks_to_come(node);
        let outlook = node.outlook(marks);
        self.fuel.burn(2 + (N * node.groups().len()) as i64 / 8);
        if let Some(succeeds) = self.referee.foregone(node, outlook, marks) {
            return Ok(succeeds);
        }
        // With no line left to the defender, every aim is the same.
        let contested = !(outlook.live - Lines::of(claim.attacker)).is_empty();
        let aim = if contested { claim.aim } else { Aim::AnyLine };
        let (attacker, mover) = (claim.attacker as u8, node.mover() as u8);
        let question = u64::from_be_bytes([b'P', aim as u8, attacker, mover, marks as u8, 0, 0, 0]);
        self.fuel.burn(if marks >= CANONICAL_MARKS { 40 } else { 4 } * N as i64);
        let key = match marks {
            CANONICAL_MARKS.. => node.canonical_key(outlook.live, question),
            _ => node.key(outlook.live, question),
        };
        let note = self.table.get(key);
        let open = Open { outlook, key, marks, under_way: note == Some(note::UNDER_WAY) };
        self.recall(note).ok_or(open)
    }

    fn recall(&self, note: Option<u64>) -> Option<bool> {
        match note? {
            note::FAILS => Some(false),
            note::SUCCEEDS => Some(true),
            note::UNDENIED if self.referee.claim.aim == Aim::AnyLine => {
                Some(self.referee.is_attacking(&self.node))
            }
            _ => None,
        }
    }

    fn search(&mut self, open: Open<N>) -> Boxed<'_, bool> {
        Box::pin(async move {
            self.fuel.spend(0).await;
            let (burnt, outer_decider) = (self.fuel.burnt(), self.referee.enter());
            let shared = Some(open.key).filter(|_| open.marks >= SHARED_MARKS);
            if let Some(key) = shared {
                self.table.put(key, 0, note::UNDER_WAY);
            }
            let start = self.moves.stack.len();
            self.add_moves(open.outlook);
            let succeeds = self.any_succeeds(open.outlook, shared, start).await;
            self.moves.stack.truncate(start);
            if self.referee.leave(outer_decider) > self.node.history.made {
                let undenied = self.referee.claim.aim == Aim::AnyLine
                    && succeeds == self.referee.is_attacking(&self.node);
                let note = if undenied { note::UNDENIED } else { u64::from(succeeds) };
                self.table.put(open.key, (self.fuel.burnt() - burnt + 1).ilog2() as u8, note);
            }
            succeeds
        })
    }

    /// A closed loop leaves fewer squares and so a smaller proof, which the bonus reflects.
    fn add_moves(&mut self, outlook: Outlook<N>) {
        let (node, claim, live) = (&*self.node, self.referee.claim, outlook.live);
        let attacking = self.referee.is_attacking(node);
        let contested = !(live - Lines::of(claim.attacker)).is_empty();
        let caution = if attacking { 0.5 } else { 1.25 };
        self.survey.take(node, live, |_, worth| if worth < 0.0 { caution * worth } else { worth });
        let [own, opposing] = self.survey.totals;
        let wishes = Wishes {
            live,
            ages_matter: contested && claim.aim == Aim::Win,
            link_to: node.winning_group(outlook, node.mover().opponent()).unwrap_or(Squares::ALL),
            closing_bonus: (own + opposing) * if attacking || contested { 0.12 } else { 0.6 },
        };
        let start = self.moves.stack.len();
        self.moves.add(node, &self.survey, wishes);
        self.fuel.burn((8 + live.count() + (self.moves.stack.len() - start) / 3) as i64 / 2);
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
        outlook: Outlook<N>,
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
            if let Some(succeeds) = self.recall(shared.and_then(|key| self.table.get(key))) {
                return succeeds;
            }
            for step in next.steps() {
                let landing = step.landing();
                let suits = match self.ending(outlook, step) {
                    Some(suits) => suits,
                    None if good.meets(landing) => true,
                    None => {
                        self.node.play(step);
                        let refuted = match self.glance() {
                            Ok(refuted) => Some(refuted),
                            Err(reply) if reply.under_way && may_wait => None,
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
