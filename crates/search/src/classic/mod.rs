//! The bots and the analysis of classic games, on boards of any size.

mod entry;
mod evaluation;
mod levels;
mod lookahead;
mod moves;
mod node_result;
mod position;
mod prover;
mod root_moves;
mod searcher;

use qttt_engine::{Action, Position};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::Level;
use crate::classic::levels::Skill;
use crate::classic::node_result::{NodeResult, win_at};
use crate::classic::position::board::Board;
use crate::classic::position::scan::Scan;
use crate::classic::root_moves::RootMoves;
use crate::classic::searcher::{Breadth, Searcher};
use crate::job::{Goal, Job};
use crate::table::Key;

/// Whether every search of a position soon ends in a proof, so that it needs no budget.
pub(crate) fn can_solve(position: &Position) -> bool {
    position.setup().area() <= 16 || position.is_dead() || position.open_squares().nth(10).is_none()
}

pub(crate) async fn search(job: Job) {
    let Job { position, goal, seed, table, budget, answers } = job;
    let (level, playing) = (goal.level().unwrap_or(Level::Best), goal.level().is_some());
    let skill = Skill::of(level);

    // Nothing pauses between here and the report of a win or a block, so no budget can miss one.
    budget.spend(Scan::cost(&position)).await;
    if position.is_dead() {
        answers.get().choice = position.open_squares().next().map(Action::Classic);
        return;
    }
    let (scan, mut root) = (Scan::of(&position), RootMoves::new(answers, position.to_act()));
    let urgent = scan.win.or(scan.block.filter(|_| skill.alert));
    if let Some(square) = urgent {
        let marks = position.setup().area() - position.open_squares().count();
        budget.count(match scan.win {
            Some(_) => root.conclude(NodeResult::sure(win_at(marks + 1)).by(square)),
            None => root.prefer(square),
        });
        if playing {
            return;
        }
    }

    let exhaustive = level == Level::Best && can_solve(&position);
    // The weaker levels keep their entries to themselves, and so do exact scores.
    let salt = match level {
        Level::Best => Key::of(exhaustive.into()),
        _ => Key::of(seed).then(level as u64),
    };
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut board =
        Board::lay_out(position.setup(), &scan, salt, skill.noise, &mut rng, &budget).await;
    let blunder =
        skill.oversight(scan.latest, &mut rng).and_then(|oversight| board.blunder(oversight));
    if let Some(square) = urgent.or(blunder).or_else(|| board.best_looking(None)) {
        budget.count(root.prefer(square));
    }
    if blunder.is_some() || skill.opens_without_search(&board) {
        return;
    }

    let breadth = match (exhaustive, board.all_in_play) {
        (true, _) => Breadth::Exhaustive,
        (false, true) => Breadth::Full,
        (false, false) => Breadth::Selective,
    };
    let mut searcher = Searcher::new(board, root, breadth, table, budget);
    searcher.limit = skill.nodes;
    searcher.follows_threats &= skill.follows_threats;
    if playing {
        if searcher.find_value(skill.depth).await.is_some() {
            searcher.refine_choice().await;
        }
        return;
    }
    // A selective search can reach its full depth with no proof. One of every move then takes over.
    loop {
        match goal {
            Goal::EveryValue => searcher.find_action_values().await,
            _ => searcher.find_value(skill.depth).await,
        };
        if searcher.breadth == Breadth::Exhaustive || searcher.root.is_all_proven() {
            return;
        }
        searcher.become_exhaustive();
    }
}
