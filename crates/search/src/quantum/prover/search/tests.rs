//! The methods for large nodes, used at every node and checked against plain search.

use std::sync::Arc;

use qttt_engine::{Game, Phase, Player, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::{ProofSearch, Prover, Thresholds};
use crate::Search;
use crate::quantum::position::sets::WIDEST;
use crate::quantum::prover::claim::{Aim, Claim, THE_END};
use crate::sliced::Sliced;
use crate::table::TranspositionTable;

const EVERYWHERE: Thresholds = Thresholds { large_marks: 0, first_turn_nodes: 1 };

/// Minimax by the engine's rules.
fn holds_plainly(position: &Position, claim: Claim) -> bool {
    if let Some(score) = position.score() {
        return claim.is_met_by(score, position);
    }
    let children = position.legal_actions().into_iter().map(|it| position.after(it).unwrap());
    let mut results = children.map(|child| holds_plainly(&child, claim));
    if position.to_act() == claim.attacker { results.any(|it| it) } else { results.all(|it| it) }
}

fn holds(position: &Position, claim: Claim, table: &Arc<TranspositionTable>) -> bool {
    let mut proof = Sliced::new(None, |budget, found| {
        let mut search = ProofSearch::<WIDEST>::new(position, Arc::clone(table), budget);
        search.thresholds = EVERYWHERE;
        async move {
            let holds = search.holds(None, claim).await;
            *found.get() = Some(holds);
        }
    });
    proof.advance(u64::MAX);
    proof.shared.get().unwrap()
}

/// A position of a random game with four or five marks to come, and at most seven open squares.
fn endgame(setup: &str, seed: u64) -> Option<Position> {
    let mut position = setup.parse::<Game>().unwrap().position().clone();
    let mut rng = Pcg32::seed_from_u64(seed);
    loop {
        let open = position.open_squares().count();
        let marks = open - position.spooky_moves().len();
        if position.phase() == Phase::Placing && open <= 7 && (4..=5).contains(&marks) {
            return Some(position).filter(|it| !it.is_dead());
        }
        position.play(*position.legal_actions().choose(&mut rng)?).unwrap();
    }
}

/// The aims share their entries, so they are asked in both orders, of one table.
#[test]
fn turns_denial_and_shared_entries_agree_with_plain_search() {
    let mut outcomes = [0; 2];
    for setup in ["3x3:", "4x3 k3:", "4x4 k3:", "5x4 k4:"] {
        let table = Arc::new(TranspositionTable::new(1 << 20).unwrap());
        for (number, position) in (0..).filter_map(|seed| endgame(setup, seed)).take(20).enumerate()
        {
            let mut aims = [Aim::Win, Aim::Outright];
            aims.rotate_left(number % 2);
            for (attacker, aim) in
                [Player::X, Player::O].into_iter().flat_map(|it| aims.map(|aim| (it, aim)))
            {
                let claim = Claim { attacker, aim, last: THE_END };
                let expected = holds_plainly(&position, claim);
                assert_eq!(holds(&position, claim, &table), expected, "{claim:?} {position:?}");
                outcomes[usize::from(expected)] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 40), "{outcomes:?}");
}
