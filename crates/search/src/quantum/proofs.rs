//! Which claims are put to the prover, and in what order.

use qttt_engine::{Phase, Position};

use super::claim::{Aim, Claim, THE_END};
use super::searches::{Prove, prover};
use super::standings::Standings;
use super::task::Task;
use crate::sliced::{Findings, Fuel};

/// A win that is no more than this many marks away is sought before a draw is.
const NEAR_MARKS: usize = 5;
/// The actions that are asked to deny the opponent any line. The rest seldom can if these can't.
const DENIERS: usize = 4;

/// The subscript of the next mark to land or to be made.
pub(super) fn first_mark(position: &Position) -> usize {
    usize::from(position.next_mark().subscript())
        - usize::from(position.phase() == Phase::Collapsing)
}

/// The claims that settle any value. With `timed`, they also find the soonest win, which on a large
/// board is by far the quickest to prove.
pub(super) fn agenda(position: &Position, timed: bool) -> Vec<Claim> {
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

/// A prover, whose findings go in the standings.
pub(super) struct Proofs {
    pub(super) prover: Box<dyn Prove>,
    pub(super) standings: Findings<Standings>,
}

impl Proofs {
    pub(super) fn new(task: &Task, fuel: &Fuel) -> Self {
        Self {
            prover: prover(&task.position, &task.table, fuel),
            standings: task.standings.clone(),
        }
    }

    /// Proves the position's value, and nothing of its actions.
    pub(super) async fn settle_value(&mut self, agenda: &[Claim]) {
        for &claim in agenda {
            if self.standings.get().bounds.turns_on(claim) {
                let holds = self.prover.holds(None, claim).await;
                self.standings.get().bounds.learn(claim, holds);
            }
        }
    }

    /// For each claim, goes down the ranking until a candidate does as well by it as any can. After a
    /// whole agenda, the position's value is proven, and a candidate is known that keeps it.
    pub(super) async fn find_witnesses(&mut self, agenda: &[Claim]) {
        for &claim in agenda {
            let bounds = self.standings.get().sum_up();
            if !bounds.turns_on(claim) {
                continue;
            }
            let (own, mut ranking) =
                (claim.attacker == bounds.player, self.standings.get().ranking());
            if claim.aim == Aim::AnyLine && !own {
                ranking.truncate(DENIERS);
            }
            for place in ranking {
                if !own && claim.last > self.standings.get().second_reply {
                    self.vet(place).await;
                }
                if self.settle(place, claim).await == Some(own) {
                    break;
                }
            }
        }
    }

    /// Finds out whether the opponent has a win in two after a candidate.
    pub(super) async fn vet(&mut self, place: usize) {
        let claims = Claim::wins_by(self.standings.get().second_reply);
        self.settle_each(&[place], &claims).await;
    }

    /// With a whole agenda, proves the value of every candidate.
    pub(super) async fn settle_all(&mut self, agenda: &[Claim]) {
        let ranking = self.standings.get().ranking();
        self.settle_each(&ranking, agenda).await;
    }

    async fn settle_each(&mut self, places: &[usize], agenda: &[Claim]) {
        for &claim in agenda {
            for &place in places {
                if self.standings.get().candidates[place].bounds.turns_on(claim) {
                    self.settle(place, claim).await;
                }
            }
        }
    }

    /// Whether a claim holds after a candidate, unless that would tell nothing new.
    async fn settle(&mut self, place: usize, claim: Claim) -> Option<bool> {
        let known = self.standings.get().candidates[place];
        if !known.bounds.leave_open(claim) {
            return None;
        }
        let opposing = claim.attacker != known.bounds.player;
        let refuted = opposing && claim.aim == Aim::Win && claim.last <= known.safe_until;
        let holds = !refuted && self.prover.holds(Some(known.action), claim).await;
        let candidate = &mut self.standings.get().candidates[place];
        candidate.bounds.learn(claim, holds);
        if opposing && claim.aim != Aim::Outright && !holds {
            candidate.safe_until = candidate.safe_until.max(claim.last);
        }
        Some(holds)
    }
}
