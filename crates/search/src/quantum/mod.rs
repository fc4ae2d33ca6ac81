//! The bots and the analysis of quantum games.
//!
//! Two searches take turns: the lookahead estimates, and the prover settles claims, the nearest
//! first. Both work on one kind of node, and add to one list of standings.

mod casual;
mod chance;
mod claim;
mod deepening;
mod evaluation;
mod history;
mod key;
mod lookahead;
mod moves;
mod node;
mod outlook;
mod proofs;
mod prover;
mod rating;
mod referee;
mod searches;
mod sets;
mod standings;
mod survey;
mod task;
mod traps;
mod window;

use qttt_engine::Position;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use self::casual::Sight;
use self::standings::Standings;
use self::task::Task;
use crate::inquiry::{Goal, Inquiry};
use crate::sliced::{Findings, Sliced};
use crate::{Progress, Search};

/// The nodes between two reports, which the lookahead and the prover share.
const ROUND_NODES: i64 = 5_000;
/// The most that chance adds to the rating of an action of `best`'s. It is too little to matter.
const BEST_WHIM: i16 = 40;

/// Whether every search of a position soon ends in a proof, so that it needs no budget.
pub(crate) fn can_solve(position: &Position) -> bool {
    position.open_squares().nth(9).is_none()
}

pub(crate) async fn inquire(inquiry: Inquiry) {
    let Inquiry { position, goal, seed, table, fuel, answers } = inquiry;
    let standings = Findings::new(Standings::new(&position));
    let (has_chance, phase) = (position.setup().has_chance(), position.phase());
    let publish = || match has_chance {
        true => chance::publish(&standings.get(), phase, &mut answers.get()),
        false => standings.get().publish(&mut answers.get()),
    };
    let needs_no_estimate = goal == Goal::Value && can_solve(&position);
    let task = Task { position, goal, table, standings: standings.clone() };

    if let Some(level) = goal.level() {
        let mut rng = Pcg32::seed_from_u64(seed);
        if let Some(sight) = Sight::of(level, task.position.setup()) {
            let mut play = Sliced::new((), |fuel, _| sight.play(task, rng, fuel));
            while fuel.lend(&mut play, ROUND_NODES / 20).await == Progress::Working {
                publish();
            }
            return publish();
        }
        standings.get().vary(&task.position, if has_chance { 0 } else { BEST_WHIM }, &mut rng);
    }

    if has_chance {
        let mut search = Sliced::new((), |fuel, _| chance::search(task, fuel));
        // A win in one is taken or blocked whatever the budget, so this much is not charged.
        while !standings.get().screened {
            search.advance(1);
        }
        publish();
        while fuel.lend(&mut search, ROUND_NODES).await == Progress::Working {
            publish();
        }
        return publish();
    }

    let mut estimates = Sliced::new((), |fuel, _| task.clone().estimate(fuel));
    let mut proofs = Sliced::new((), |fuel, _| task.prove(fuel));
    // A win in one is taken or blocked whatever the budget, so this much is not charged.
    while !needs_no_estimate && !standings.get().screened {
        estimates.advance(1);
    }
    let proof_nodes = match goal {
        Goal::Action(_) | Goal::Move(_) => ROUND_NODES / 5,
        Goal::EveryValue => ROUND_NODES * 2 / 5,
        Goal::Value => ROUND_NODES * 4 / 5,
    };
    loop {
        publish();
        if !needs_no_estimate {
            fuel.lend(&mut estimates, ROUND_NODES - proof_nodes).await;
        }
        if fuel.lend(&mut proofs, proof_nodes).await == Progress::Done {
            return publish();
        }
    }
}
