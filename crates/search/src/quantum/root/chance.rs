//! The values of games in which a coin picks each collapse.
//!
//! No claim can be proven where a coin decides, so the prover has no part. The lookahead estimates,
//! and with up to nine open squares the solver then finds each expected score.

use qttt_engine::{Phase, Player, Score};

use crate::Value;
use crate::job::{Answers, Goal};
use crate::quantum::evaluation::eval::Eval;
use crate::quantum::lookahead::exact::{ExactSolver, solver};
use crate::quantum::lookahead::search::lookahead;
use crate::quantum::lookahead::window::Window;
use crate::quantum::position::can_solve;
use crate::quantum::root::deepening::Deepening;
use crate::quantum::root::moves::RootMoves;
use crate::quantum::root::task::Task;
use crate::sliced::{Budget, Shared};
use crate::value::SUREST;

/// Before the solver, the lookahead only puts the moves in order, and gives something to show.
const DEPTH_BEFORE_SOLVING: i32 = 3;
/// The lookahead has long since seen the end of any game.
const DEEPEST: i32 = 40;

/// Searches until all that the goal asks for is exact, or no deeper search would help.
pub(crate) async fn search(task: Task, budget: Budget) {
    let Task { position, goal, table, root } = &task;
    // What a waiting coin is worth takes both its sides.
    let every = *goal == Goal::EveryValue || position.phase() == Phase::Collapsing;
    let mut deepening = Deepening::new(lookahead(position, table, &budget), root.clone());
    for depth in 1..=if can_solve(position) { DEPTH_BEFORE_SOLVING } else { DEEPEST } {
        deepening.find_leader(depth).await;
        root.get().screened = true;
        if every {
            deepening
                .rate_all(if root.get().moves.len() > 2 { depth / 2 + 1 } else { depth })
                .await;
        }
    }
    if can_solve(position) {
        solve(&mut *solver(position, table, &budget), root, every).await;
    }
}

/// Finds the best move's expected score, or with `every` that of each.
async fn solve(solver: &mut dyn ExactSolver, root: &Shared<RootMoves>, every: bool) {
    let (mut moves, ranking) = {
        let root = root.get();
        (root.moves.clone(), root.ranking())
    };
    let (mut best, mut leader, mut guess) = (-Eval::INFINITY, 0, Eval::EVEN);
    for place in ranking {
        // A search that asks only yes or no is far cheaper, and each answer is a closer bound.
        let (mut least, mut most) = (-Eval::POINT, Eval::POINT);
        while least < most && (every || most > best) {
            let floor = if every { guess } else { guess.max(best.next()) };
            let beta = floor.clamp(least.next(), most);
            let window = Window { depth: 0, alpha: Eval(beta.0 - 1), beta };
            guess = solver.rate_action(moves[place].action, window).await;
            *(if guess < beta { &mut most } else { &mut least }) = guess;
        }
        (moves[place].rating, moves[place].own_rating) = (most, most);
        if most > best {
            (best, leader) = (most, place);
        }
    }
    let mut root = root.get();
    (root.moves, root.exact) = (moves, true);
    root.promote(leader);
}

pub(crate) fn publish(root: &RootMoves, phase: Phase, answers: &mut Answers) {
    let value = |rating: Option<Eval>| {
        let Some(Eval(rating)) = rating else { return Value::Unsearched };
        let margin = f32::from(rating) / f32::from(Eval::POINT.0);
        let for_x = if root.bounds.player == Player::X { margin } else { -margin };
        match root.exact {
            true if for_x == 1.0 => Value::Proven(Score::XWins),
            true if for_x == -1.0 => Value::Proven(Score::OWins),
            // Adding zero turns -0 into 0.
            true => Value::Expected(for_x + 0.0),
            false => Value::Estimate(for_x.clamp(-SUREST, SUREST) + 0.0),
        }
    };
    let choice = root.choice();
    let rating_at = |place: usize| match root.moves[place] {
        each if phase == Phase::Collapsing && each.own_rating < Eval::INFINITY => {
            Some(each.own_rating)
        }
        _ => root.rating_of(place, choice).map(|rating| rating.min(choice.rating)),
    };
    for ((_, shown), &place) in answers.actions.iter_mut().zip(&root.representatives) {
        *shown = value(rating_at(place));
    }
    answers.value = value(match root.representatives[..] {
        [a, b] if phase == Phase::Collapsing => {
            rating_at(a).zip(rating_at(b)).map(|(a, b)| Eval((a.0 + b.0) / 2))
        }
        _ => root.has_estimates().then_some(choice.rating),
    });
    answers.choice = Some(choice.action);
}
