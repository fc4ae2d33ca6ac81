//! Which claims are put to the prover, and in what order.

use qttt_engine::{Phase, Player, Position};

use crate::Progress;
use crate::quantum::prover::claim::{Aim, Claim, THE_END};
use crate::quantum::prover::search::{Prover, prover};
use crate::quantum::root::moves::RootMoves;
use crate::quantum::root::task::Task;
use crate::sliced::{Budget, Shared, Sliced};

/// A win that is no more than this many marks away is sought before a draw is.
const NEAR_MARKS: usize = 5;
/// The actions that are asked to deny the opponent any line. The rest seldom can if these can't.
const DENIERS: usize = 4;
/// A win by a given mark is often quick to find. If it isn't, the same claim for the whole game is
/// usually less work, and settles the value either way. So the claims to a win by some mark share the
/// first number of nodes, and those to an outright one the second.
const DEADLINE_NODES: [i64; 2] = [30_000_000, 5_000_000];
/// A player whom the lookahead gives this margin is expected to win, and may seek the soonest win
/// with no limit.
const FAVOURITE: f32 = 0.3;

/// The subscript of the next mark to land or to be made.
pub(crate) fn first_mark(position: &Position) -> usize {
    usize::from(position.next_mark().subscript())
        - usize::from(position.phase() == Phase::Collapsing)
}

/// The claims that settle any value. With `timed`, they also find the soonest win, which on a large
/// board is by far the quickest to prove.
pub(crate) fn claims(position: &Position, timed: bool) -> Vec<Claim> {
    let first = first_mark(position);
    let end = if timed { position.setup().area() } else { first };
    let near = end.min(first + NEAR_MARKS);
    let sides = [position.to_act().opponent(), position.to_act()];
    let whole_game = |aim| sides.map(|attacker| Claim { attacker, aim, last: THE_END });
    let mut claims = Claim::wins_by_each(first..near);
    claims.extend(whole_game(Aim::AnyLine));
    claims.extend(Claim::wins_by_each(near..end));
    claims.extend(whole_game(Aim::Win));
    claims.extend(whole_game(Aim::Outright));
    claims
}

impl Task {
    /// Proves the position's value, and nothing of its actions.
    pub(crate) async fn settle_value(&self, claims: &[Claim], budget: &Budget) {
        let mut spare_nodes = DEADLINE_NODES;
        for &claim in claims {
            if !self.root.get().bounds.turns_on(claim) {
                continue;
            }
            let mut proof = Sliced::new((), |budget, _| {
                let (mut prover, root) =
                    (prover(&self.position, &self.table, &budget), self.root.clone());
                async move {
                    let holds = prover.holds(None, claim).await;
                    root.get().bounds.learn(claim, holds);
                }
            });
            let mut is_done = false;
            let spare = &mut spare_nodes[usize::from(claim.aim == Aim::Outright)];
            if claim.last < THE_END && *spare > 0 {
                let before = budget.spent();
                is_done = budget.lend(&mut proof, *spare).await == Progress::Done;
                *spare -= budget.spent() - before;
            }
            let is_likely = claim.aim == Aim::Win && self.is_favourite(claim.attacker);
            if !is_done && (claim.last == THE_END || is_likely) {
                budget.lend(&mut proof, i64::MAX).await;
            }
        }
    }

    fn is_favourite(&self, player: Player) -> bool {
        let root = self.root.get();
        let margin = root.choice().rating.margin();
        FAVOURITE <= if player == root.bounds.player { margin } else { -margin }
    }
}

/// A prover, whose findings go to the root moves.
pub(crate) struct Proofs {
    pub(crate) prover: Box<dyn Prover>,
    pub(crate) root: Shared<RootMoves>,
}

impl Proofs {
    pub(crate) fn new(task: &Task, budget: &Budget) -> Self {
        Self { prover: prover(&task.position, &task.table, budget), root: task.root.clone() }
    }

    /// Takes from the table what earlier searches have refuted, which spares the same claims with a
    /// deadline. What they have proven is left, since it doesn't tell which win is the soonest.
    pub(crate) fn recall_refutations(&mut self, claims: &[Claim]) {
        for known in &mut self.root.get().moves {
            for &claim in claims.iter().filter(|claim| claim.last == THE_END) {
                if self.prover.is_refuted(known.action, claim) {
                    known.learn(claim, false);
                }
            }
        }
    }

    /// For each claim, goes down the ranking until a move does as well by it as any can. After all
    /// of [`claims`], the position's value is proven, and a move is known that keeps it.
    pub(crate) async fn prove_best_move(&mut self, claims: &[Claim]) {
        for &claim in claims {
            let bounds = self.root.get().sum_up();
            if !bounds.turns_on(claim) {
                continue;
            }
            let (own, mut ranking) = (claim.attacker == bounds.player, self.root.get().ranking());
            if claim.aim == Aim::AnyLine && !own {
                ranking.truncate(DENIERS);
            }
            for place in ranking {
                if !own && claim.last > self.root.get().second_reply {
                    self.check_for_short_loss(place).await;
                }
                if self.settle(place, claim).await == Some(own) {
                    break;
                }
            }
        }
    }

    /// Finds out whether the opponent has a win in two after a move.
    pub(crate) async fn check_for_short_loss(&mut self, place: usize) {
        let claims = Claim::wins_by(self.root.get().second_reply);
        self.settle_each(&[place], &claims).await;
    }

    /// Given all of [`claims`], proves the value of every move.
    pub(crate) async fn settle_all(&mut self, claims: &[Claim]) {
        let ranking = self.root.get().ranking();
        self.settle_each(&ranking, claims).await;
    }

    async fn settle_each(&mut self, places: &[usize], claims: &[Claim]) {
        for &claim in claims {
            for &place in places {
                if self.root.get().moves[place].bounds.turns_on(claim) {
                    self.settle(place, claim).await;
                }
            }
        }
    }

    /// Whether a claim holds after a move, unless that would tell nothing new.
    async fn settle(&mut self, place: usize, claim: Claim) -> Option<bool> {
        let known = self.root.get().moves[place];
        if !known.bounds.leave_open(claim) {
            return None;
        }
        let opposing = claim.attacker != known.bounds.player;
        let refuted = opposing && claim.aim == Aim::Win && claim.last <= known.safe_until;
        let holds = !refuted && self.prover.holds(Some(known.action), claim).await;
        self.root.get().moves[place].learn(claim, holds);
        Some(holds)
    }
}
