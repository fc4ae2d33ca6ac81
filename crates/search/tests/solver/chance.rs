//! Chance rules, against a plain expectimax.

use proptest::prelude::*;
use qttt_engine::{Game, Player, Position, Score};
use qttt_search::{Analysis, Bot, Engine, Level, Match, Progress, Review, Search, Solver, Value};

use crate::plain::after_actions;
use crate::{endgames, finish, position, seeded};

const BOARDS: &[&str] =
    &["chance:", "4x3 chance:", "4x4 k3 chance:", "4x4 chance:", "5x5 chance:", "6x6 k5 chance:"];

fn expected(position: &Position) -> f64 {
    let values = after_actions(position).map(|after| expected(&after));
    match (position.score(), position.to_act()) {
        (Some(score), _) => score.margin(),
        _ if position.waits_for_coin() => values.sum::<f64>() / 2.0,
        (_, Player::X) => values.fold(-1.0, f64::max),
        (_, Player::O) => values.fold(1.0, f64::min),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn values_are_exact_and_best_keeps_them(position in endgames(BOARDS, 3), seed: u64) {
        let (value, analysis) = (expected(&position), finish(Analysis::new(&position)));
        prop_assert_eq!(finish(Solver::new(&position)).exact(), Some(value));
        for action in position.legal_actions() {
            let after = expected(&position.after(action).unwrap());
            prop_assert_eq!(analysis.exact_after(action), Some(after));
        }
        let action = finish(Bot::new(&position, Level::Best, seed).unwrap()).action();
        prop_assert!(position.waits_for_coin() || analysis.exact_after(action) == Some(value));
    }
}

#[test]
fn an_estimate_comes_first_and_a_released_type_never_calls_a_mean_proven() {
    let mut solver = Solver::new(&position("chance:"));
    assert_eq!((solver.advance(1), solver.exact()), (Progress::Working, None));
    let solver = finish(solver);
    assert_eq!((solver.value(), solver.exact()), (Value::Expected(0.5), Some(0.5)));
}

#[test]
fn one_table_keeps_the_two_rules_apart() {
    let engine = Engine::new();
    for (record, value) in [("chance: 1-9", 0.25), ("1-9", 0.5), ("chance: 1-3", 0.5), ("1-3", 0.0)]
    {
        assert_eq!(finish(engine.solver(&position(record))).exact(), Some(value), "{record}");
    }
}

#[test]
fn the_seed_flips_a_fair_coin_at_every_level() {
    // A chooser would always take @4, which wins.
    let waiting = position("chance: 1-2 4-5 2-3 5-6 3-6 1-4");
    for level in [Level::Easy, Level::Best] {
        let falls = (0..400).map(|seed| finish(Bot::new(&waiting, level, seed).unwrap()).action());
        let fours = falls.filter(|fall| fall.to_string() == "@4").count();
        assert!((170..=230).contains(&fours), "{level}: {fours}");
    }
}

#[test]
fn a_match_flips_the_coin_itself() {
    let game = Match::new("chance:".parse().unwrap(), 1).play(0, |_, game, _| {
        assert!(!game.position().waits_for_coin());
        game.position().legal_actions().first().copied()
    });
    assert!(game.position().score().is_some());
}

#[test]
fn a_sure_win_is_taken_at_any_budget() {
    let sure = position("5x5 k3 chance: 7-1 7-1 @1 8-25 8-25 @25 6-9 20-21");
    let mut bot = Bot::new(&sure, Level::Best, 1).unwrap();
    bot.advance(0);
    let after = sure.after(bot.action()).unwrap();
    assert!(after_actions(&after).all(|end| end.score() == Some(Score::XWins)));
}

#[test]
fn a_review_tells_luck_from_mistakes() {
    let mut game: Game = "chance: 1-2 4-5 2-3 5-6 3-6 1-4 @1".parse().unwrap();
    let moments = finish(Review::new(&game)).moments();
    let exact = |index: usize| moments[index].unwrap().exact.unwrap();
    for (index, moment) in moments.iter().enumerate().take(game.played().len()) {
        game.seek(index);
        let (moment, change) = (moment.unwrap(), exact(index + 1) - exact(index));
        assert_eq!(Some(exact(index)), finish(Solver::new(game.position())).exact());
        let flipped = game.position().waits_for_coin();
        assert_eq!(moment.luck, (flipped && change != 0.0).then_some(change as f32));
        assert_eq!(moment.better.is_some(), !flipped && change != 0.0, "{game}");
    }
    assert_eq!(moments[6].unwrap().luck, Some(-0.25));
}

#[test]
fn a_flip_that_changes_nothing_is_not_luck() {
    // Both marks of the loop are X's, so its two sides give the same board.
    for record in ["chance: 1-2 8-9 1-2 @1", "5x5 k4 chance: 7-13 9-19 7-13 @7 8-12"] {
        let moments = finish(Review::new(&record.parse().unwrap())).moments();
        assert_eq!(moments[3].unwrap().luck, None, "{record}");
    }
}
