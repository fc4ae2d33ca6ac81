//! The choice between actions that are proven to draw or to lose alike.

use qttt_engine::{Action, Position};

use crate::quantum::prover::claim::{Aim, Claim, THE_END};
use crate::quantum::root::proofs::Proofs;
use crate::sliced::Budget;

/// Once a perfect action is in hand, looking for a trickier one stops after this many nodes.
const BUDGET_NODES: i64 = 1_500_000;

impl Proofs {
    /// Of the moves that keep the position's proven value, and put off a loss as long as the
    /// present choice does, finds the one that leaves the opponent the fewest replies that keep it.
    pub(crate) async fn find_swindle(&mut self, position: &Position, budget: &Budget) {
        let value = self.root.get().sum_up();
        let (player, opponent) = (value.player, value.player.opponent());
        let whole_game = |attacker, aim| Claim { attacker, aim, last: THE_END };
        // The claim that turns if the opponent errs, and the one that turns if the player does.
        let (stake, worse) = match value.least {
            1.. => return,
            0 => (whole_game(player, Aim::Win), Some(whole_game(opponent, Aim::Win))),
            -1 => (whole_game(opponent, Aim::Win), Some(whole_game(opponent, Aim::Outright))),
            _ => (whole_game(opponent, Aim::Outright), None),
        };
        let (ranking, last) = {
            let root = self.root.get();
            (root.ranking(), root.choice().safe_until.min(root.second_reply))
        };
        let sooner = Claim { attacker: opponent, aim: Aim::Win, last };
        let (end, mut fewest) = (budget.spent() + BUDGET_NODES, usize::MAX);
        for place in ranking {
            let action = self.root.get().moves[place].action;
            'turns: for after in after_turn(position, action) {
                for loss in [Some(sooner), worse].into_iter().flatten() {
                    if budget.spent() > end {
                        return;
                    } else if self.holds_in(&after, loss).await {
                        continue 'turns;
                    }
                }
                let (mut good, mut all) = (0, 0);
                for reply in after.legal_actions() {
                    for reply in after_turn(&after, reply) {
                        all += 1;
                        good +=
                            usize::from(self.holds_in(&reply, stake).await == (value.least < 0));
                        if good >= fewest || budget.spent() > end {
                            continue 'turns;
                        }
                    }
                }
                if good < all {
                    fewest = good;
                    self.root.get().swindle = Some(place);
                }
            }
        }
    }

    async fn holds_in(&mut self, position: &Position, claim: Claim) -> bool {
        if let Some(score) = position.score() {
            return claim.is_met_by(score, position);
        }
        self.prover.move_to(position);
        self.prover.holds(None, claim).await
    }
}

/// The positions once the player has done all that they do in a row, starting with `first`: a move,
/// or a collapse and a move.
fn after_turn(position: &Position, first: Action) -> Vec<Position> {
    let Ok(after) = position.after(first) else { return Vec::new() };
    if after.score().is_some() || after.to_act() != position.to_act() {
        return vec![after];
    }
    after.legal_actions().into_iter().filter_map(|next| after.after(next).ok()).collect()
}
