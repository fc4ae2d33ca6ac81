//! The bots and the analysis of classic games, on boards of any size.

mod board;
mod candidates;
mod cell;
mod deepening;
mod forcing;
mod fours;
mod grade;
mod habits;
mod judgement;
mod lane;
mod layout;
mod lookahead;
mod memo;
mod report;
mod scope;
mod searcher;
mod shape;
mod survey;
mod tactics;
mod verdict;
mod weights;

use qttt_engine::{Action, Position};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use self::board::Board;
use self::habits::Habits;
use self::report::Report;
use self::searcher::{Breadth, Searcher};
use self::survey::Survey;
use self::verdict::{Verdict, win_at};
use crate::Level;
use crate::inquiry::{Goal, Inquiry};
use crate::table::Key;

/// Whether every search of a position soon ends in a proof, so that it needs no budget.
pub(crate) fn can_solve(position: &Position) -> bool {
    position.setup().area() <= 16 || position.is_dead() || position.open_squares().nth(10).is_none()
}

pub(crate) async fn inquire(inquiry: Inquiry) {
    let Inquiry { position, goal, seed, table, fuel, answers } = inquiry;
    let (level, playing) = (goal.level().unwrap_or(Level::Best), goal.level().is_some());
    let habits = Habits::of(level);

    // Nothing pauses between here and the report of a win or a block, so no budget can miss one.
    fuel.spend(Survey::cost(&position)).await;
    if position.is_dead() {
        answers.get().choice = position.open_squares().next().map(Action::Classic);
        return;
    }
    let (survey, mut report) = (Survey::of(&position), Report::new(answers, position.to_act()));
    let urgent = survey.win.or(survey.block.filter(|_| habits.alert));
    if let Some(square) = urgent {
        let marks = position.setup().area() - position.open_squares().count();
        fuel.burn(match survey.win {
            Some(_) => report.conclude(Verdict::sure(win_at(marks + 1)).by(square)),
            None => report.prefer(square),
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
        Board::lay_out(position.setup(), &survey, salt, habits.whim, &mut rng, &fuel).await;
    let blunder = habits.lapse(survey.latest, &mut rng).and_then(|lapse| board.blunder(lapse));
    if let Some(square) = urgent.or(blunder).or_else(|| board.glance(None)) {
        fuel.burn(report.prefer(square));
    }
    if blunder.is_some() || habits.opens_at_a_glance(&board) {
        return;
    }

    let breadth = match (exhaustive, board.all_in_play) {
        (true, _) => Breadth::Exhaustive,
        (false, true) => Breadth::Full,
        (false, false) => Breadth::Selective,
    };
    let mut searcher = Searcher::new(board, report, breadth, table, fuel);
    searcher.limit = habits.nodes;
    searcher.farsighted &= habits.farsighted;
    if playing {
        if searcher.find_value(habits.depth).await.is_some() {
            searcher.refine_choice().await;
        }
        return;
    }
    // A selective search can reach its full depth with no proof. One of every move then takes over.
    loop {
        match goal {
            Goal::EveryValue => searcher.find_action_values().await,
            _ => searcher.find_value(habits.depth).await,
        };
        if searcher.breadth == Breadth::Exhaustive || searcher.report.is_all_proven() {
            return;
        }
        searcher.become_exhaustive();
    }
}
