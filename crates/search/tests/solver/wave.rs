//! The wave game, against the vectors and against a plain expectimax.

use proptest::prelude::*;
use proptest::sample::Index;
use qttt_engine::{Game, Player, Position};
use qttt_search::{Analysis, Bot, Level, Progress, Review, Search, Solver, Value};

use crate::plain::after_actions;
use crate::{finish, position, seeded};

fn expected(position: &Position) -> f64 {
    let values = after_actions(position).map(|after| expected(&after));
    let weights = position.odds().into_iter().map(|(_, weight)| f64::from(weight));
    match (position.score(), position.to_act()) {
        (Some(score), _) => score.margin(),
        _ if position.waits_for_chance() => {
            values.zip(weights.clone()).map(|(a, b)| a * b).sum::<f64>() / weights.sum::<f64>()
        }
        (_, Player::X) => values.fold(-1.0, f64::max),
        (_, Player::O) => values.fold(1.0, f64::min),
    }
}

/// Unfinished positions from random play, with few enough moves left for the plain search.
fn endgames() -> impl Strategy<Value = Position> {
    let setups = prop::sample::select(&[("wave q1:", 4), ("wave q2:", 3), ("wave q3:", 1)]);
    (setups, prop::collection::vec(any::<Index>(), 27)).prop_filter_map(
        "the game ended first",
        |((setup, moves_left), choices)| {
            let mut position = position(setup);
            for choice in choices {
                position.score().is_none().then_some(())?;
                if position.next_mark().subscript() + moves_left > 9 {
                    break;
                }
                position.play(*choice.get(&position.legal_actions())).unwrap();
            }
            Some(position)
        },
    )
}

#[test]
fn analyses_match_the_vectors() {
    let cases = include_str!("../../../../tests/data/wave-values.jsonl").lines();
    assert_eq!(cases.clone().count(), 91);
    for case in cases.map(|line| line.parse::<serde_json::Value>().unwrap()) {
        let record = case["record"].as_str().unwrap();
        let analysis = finish(Analysis::new(&position(record)));
        assert_eq!(analysis.exact(), case["value"].as_f64(), "{record}");
        assert_eq!(finish(Solver::new(&position(record))).exact(), analysis.exact(), "{record}");
        assert_eq!(analysis.actions().len(), case["moves"].as_object().unwrap().len(), "{record}");
        for (action, value) in analysis.actions() {
            let expected = case["moves"][action.to_string()].as_f64();
            assert_eq!(value.exact(), expected, "{record} {action}");
        }
    }
}

#[test]
fn the_first_two_levels_are_solved_within_their_node_counts() {
    for (setup, nodes, value) in [("wave q1:", 100_000, 1.0), ("wave q2:", 12_000_000, 19.0 / 64.0)]
    {
        let mut solver = Solver::new(&position(setup));
        assert_eq!((solver.advance(nodes), solver.exact()), (Progress::Done, Some(value)));
    }
}

#[test]
fn an_unfinished_search_gives_an_estimate() {
    let mut solver = Solver::new(&position("wave:"));
    assert_eq!(solver.advance(200_000), Progress::Working);
    assert!(matches!(solver.value(), Value::Estimate(_)));
}

#[test]
fn a_seed_measures_each_board_as_often_as_its_chance() {
    let position = position("wave: 5-6 4-5 5-6 1-2 3-7 8-9");
    let odds = position.odds();
    let total: u32 = odds.iter().map(|each| each.1).sum();
    assert!(odds.iter().any(|each| each.1 != odds[0].1));
    let drawn: Vec<_> =
        (0..8_000).map(|seed| Bot::new(&position, Level::Best, seed).unwrap().action()).collect();
    for (action, weight) in odds {
        let share = drawn.iter().filter(|&&each| each == action).count() as f64 / 8_000.0;
        assert!((share - f64::from(weight) / f64::from(total)).abs() < 0.012, "{action}");
    }
}

#[test]
fn a_review_tells_luck_from_mistakes() {
    // X split where a single mark would have won, and had the luck.
    let game: Game = "wave q1: 1 4-5 2 6 7 8 3-9 @XXXO-OXO-".parse().unwrap();
    let moments: Vec<_> = finish(Review::new(&game)).moments().into_iter().flatten().collect();
    let value_after = |actions: usize| moments[actions].exact.unwrap();

    assert!(moments[6].better.is_some() && moments[6].luck.is_none());
    assert_eq!(moments[7].luck.map(f64::from), Some(1.0 - value_after(7)));
    assert!(moments[7].better.is_none() && value_after(7) < 1.0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn values_are_exact_and_best_keeps_them(position in endgames(), seed: u64) {
        let analysis = finish(Analysis::new(&position));
        for action in position.legal_actions() {
            prop_assert_eq!(analysis.exact_after(action), Some(expected(&position.after(action)?)));
        }
        prop_assert_eq!(finish(Solver::new(&position)).exact(), analysis.exact());
        let action = finish(Bot::new(&position, Level::Best, seed)?).action();
        prop_assert!(position.waits_for_chance() || analysis.exact_after(action) == analysis.exact());
    }
}
