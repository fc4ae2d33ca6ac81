//! The bots and the analysis of quantum games.
//!
//! Two searches take turns: the lookahead estimates, and the prover settles claims, the nearest
//! first. Both work on one kind of node, and add to one list of root moves.

mod evaluation;
mod levels;
mod lookahead;
mod position;
mod prover;
mod root;
pub mod tuning;

use rand::SeedableRng;
use rand_pcg::Pcg32;

pub(crate) use self::position::can_solve;
use self::root::chance;
use crate::job::{Goal, Job};
use crate::quantum::levels::Skill;
use crate::quantum::root::moves::RootMoves;
use crate::quantum::root::task::Task;
use crate::sliced::{Shared, Sliced};
use crate::{Progress, Search};

/// The nodes between two reports, which the lookahead and the prover share.
const ROUND_NODES: i64 = 5_000;
/// The most that chance adds to the rating of an action of `best`'s. It is too little to matter.
const BEST_NOISE: i16 = 40;

pub(crate) async fn search(job: Job) {
    let Job { position, goal, seed, table, budget, answers } = job;
    let root = Shared::new(RootMoves::new(&position));
    let (has_chance, phase) = (position.setup().has_chance(), position.phase());
    if !has_chance {
        root.get().limit_to(&answers.get().range);
    }
    let publish = || match has_chance {
        true => chance::publish(&root.get(), phase, &mut answers.get()),
        false => root.get().publish(&mut answers.get()),
    };
    let needs_no_estimate = goal == Goal::Value && can_solve(&position);
    let task = Task { position, goal, table, root: root.clone() };

    if let Some(level) = goal.level() {
        let mut rng = Pcg32::seed_from_u64(seed);
        if let Some(skill) = Skill::of(level, task.position.setup()) {
            let mut play = Sliced::new((), |budget, _| skill.play(task, rng, budget));
            while budget.lend(&mut play, ROUND_NODES / 20).await == Progress::Working {
                publish();
            }
            return publish();
        }
        root.get().vary(&task.position, if has_chance { 0 } else { BEST_NOISE }, &mut rng);
    }

    if has_chance {
        let mut search = Sliced::new((), |budget, _| chance::search(task, budget));
        // A win in one is taken or blocked whatever the budget, so this much is not charged.
        while !root.get().screened {
            search.advance(1);
        }
        publish();
        while budget.lend(&mut search, ROUND_NODES).await == Progress::Working {
            publish();
        }
        return publish();
    }

    let mut estimates = Sliced::new((), |budget, _| task.clone().estimate(budget));
    let mut proofs = Sliced::new((), |budget, _| task.prove(budget));
    // A win in one is taken or blocked whatever the budget, so this much is not charged.
    while !needs_no_estimate && !root.get().screened {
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
            budget.lend(&mut estimates, ROUND_NODES - proof_nodes).await;
        }
        if budget.lend(&mut proofs, proof_nodes).await == Progress::Done {
            return publish();
        }
    }
}
