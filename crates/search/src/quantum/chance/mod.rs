//! The values of games in which a coin picks each collapse.
//!
//! No claim can be proven where a coin decides, so the prover has no part. The lookahead estimates,
//! and with up to nine open squares the solver then finds each expected score.

mod flips;
mod solver;

use qttt_engine::{Phase, Player, Score};

pub(super) use self::flips::Flips;
pub(super) use self::solver::Solver;
use super::can_solve;
use super::deepening::Deepening;
use super::rating::Rating;
use super::searches::{Solve, lookahead, solver};
use super::standings::Standings;
use super::task::Task;
use super::window::Window;
use crate::Value;
use crate::inquiry::{Answers, Goal};
use crate::sliced::{Findings, Fuel};
use crate::value::SUREST;

/// Before the solver, the lookahead only puts the moves in order, and gives something to show.
const DEPTH_BEFORE_SOLVING: i32 = 3;
/// The lookahead has long since seen the end of any game.
const DEEPEST: i32 = 40;

/// Searches until all that the goal asks for is exact, or no deeper search would help.
pub(super) async fn search(task: Task, fuel: Fuel) {
    let Task { position, goal, table, standings } = &task;
    // What a waiting coin is worth takes both its sides.
    let every = *goal == Goal::EveryValue || position.phase() == Phase::Collapsing;
    let mut deepening = Deepening::new(lookahead(position, table, &fuel), standings.clone());
    for depth in 1..=if can_solve(position) { DEPTH_BEFORE_SOLVING } else { DEEPEST } {
        deepening.find_leader(depth).await;
        standings.get().screened = true;
        if every {
            deepening
                .rate_all(if standings.get().candidates.len() > 2 { depth / 2 + 1 } else { depth })
                .await;
        }
    }
    if can_solve(position) {
        solve(&mut *solver(position, table, &fuel), standings, every).await;
    }
}

/// Finds the best candidate's expected score, or with `every` that of each.
async fn solve(solver: &mut dyn Solve, standings: &Findings<Standings>, every: bool) {
    let (mut candidates, ranking) = {
        let standings = standings.get();
        (standings.candidates.clone(), standings.ranking())
    };
    let (mut best, mut leader, mut guess) = (-Rating::INFINITY, 0, Rating::EVEN);
    for place in ranking {
        // A search that asks only yes or no is far cheaper, and each answer is a closer bound.
        let (mut least, mut most) = (-Rating::POINT, Rating::POINT);
        while least < most && (every || most > best) {
            let floor = if every { guess } else { guess.max(best.next()) };
            let beta = floor.clamp(least.next(), most);
            let window = Window { depth: 0, alpha: Rating(beta.0 - 1), beta };
            guess = solver.rate_action(candidates[place].action, window).await;
            *(if guess < beta { &mut most } else { &mut least }) = guess;
        }
        (candidates[place].rating, candidates[place].own_rating) = (most, most);
        if most > best {
            (best, leader) = (most, place);
        }
    }
    let mut standings = standings.get();
    (standings.candidates, standings.exact) = (candidates, true);
    standings.promote(leader);
}

pub(super) fn publish(standings: &Standings, phase: Phase, answers: &mut Answers) {
    let value = |rating: Option<Rating>| {
        let Some(Rating(rating)) = rating else { return Value::Unsearched };
        let margin = f32::from(rating) / f32::from(Rating::POINT.0);
        let for_x = if standings.bounds.player == Player::X { margin } else { -margin };
        match standings.exact {
            true if for_x == 1.0 => Value::Proven(Score::XWins),
            true if for_x == -1.0 => Value::Proven(Score::OWins),
            // Adding zero turns -0 into 0.
            true => Value::Expected(for_x + 0.0),
            false => Value::Estimate(for_x.clamp(-SUREST, SUREST) + 0.0),
        }
    };
    let choice = standings.choice();
    let rating_at = |place: usize| match standings.candidates[place] {
        each if phase == Phase::Collapsing && each.own_rating < Rating::INFINITY => {
            Some(each.own_rating)
        }
        _ => standings.rating_of(place, choice).map(|rating| rating.min(choice.rating)),
    };
    for ((_, shown), &place) in answers.actions.iter_mut().zip(&standings.stand_ins) {
        *shown = value(rating_at(place));
    }
    answers.value = value(match standings.stand_ins[..] {
        [a, b] if phase == Phase::Collapsing => {
            rating_at(a).zip(rating_at(b)).map(|(a, b)| Rating((a.0 + b.0) / 2))
        }
        _ => standings.has_estimates().then_some(choice.rating),
    });
    answers.choice = Some(choice.action);
}
