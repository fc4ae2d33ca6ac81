use proptest::prelude::*;
use qttt_engine::Score;
use qttt_search::{Analysis, Progress, Search, Solver, Value, is_always_proven};

use crate::{endgames, finish, plain, position, seeded, solve};

const LARGER: &[&str] = &["4x3:", "3x5 k4:", "4x4 k3:", "4x4:", "5x5 k4:", "5x5:", "6x6 k5:"];

#[test]
fn the_vectors_pass() {
    let vectors = std::fs::read_to_string("../../tests/data/values.jsonl").unwrap();
    assert_eq!(vectors.lines().count(), 151);
    for line in vectors.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let position = position(case["record"].as_str().unwrap());
        let margin = |value: Value| value.proven().map(Score::margin);
        let analysis = finish(Analysis::new(&position));
        assert_eq!(Some(solve(&position).margin()), case["value"].as_f64(), "{line}");
        assert_eq!(margin(analysis.value()), case["value"].as_f64(), "{line}");
        assert_eq!(analysis.actions().len(), case["moves"].as_object().unwrap().len());
        for (action, value) in analysis.actions() {
            let expected = case["moves"][action.to_string()].as_f64();
            assert_eq!(margin(value), expected, "{action} in {line}");
        }
    }
}

#[test]
fn a_finished_game_is_worth_its_score() {
    let won = position("1-2 4-5 2-3 5-6 3-6 1-4 @4");
    let analysis = finish(Analysis::new(&won));
    assert_eq!(solve(&won), Score::XWinsTieBreak);
    assert_eq!(
        (analysis.value(), analysis.actions()),
        (Value::Proven(Score::XWinsTieBreak), vec![])
    );
}

#[test]
fn nothing_is_claimed_before_it_is_proven_and_the_smallest_slices_make_headway() {
    let mut solver = Solver::new(&position("1-9"));
    let mut slices = 0;
    while solver.advance(1) == Progress::Working {
        assert_eq!(solver.value().proven(), None);
        slices += 1;
    }
    assert!(slices > 100);
    assert_eq!(solver.value(), Value::Proven(Score::XWinsTieBreak));
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn it_agrees_with_plain_alpha_beta_on_3x3(position in endgames(&["3x3:"], 5)) {
        prop_assert_eq!(solve(&position), plain::value(&position));
    }

    #[test]
    fn it_agrees_on_every_action_of_larger_endgames(position in endgames(LARGER, 4)) {
        prop_assert!(is_always_proven(&position));
        prop_assert_eq!(solve(&position), plain::value(&position));
        for (action, value) in finish(Analysis::new(&position)).actions() {
            prop_assert_eq!(value, Value::Proven(plain::value(&position.after(action)?)));
        }
    }
}

#[test]
fn the_actions_of_a_symmetry_class_have_one_value() {
    for (record, classes) in
        [("3x3:", 8), ("1-9", 13), ("classic: 1 5 9", 2), ("wave q1:", 15), ("wave q1: 5-1", 25)]
    {
        let game: qttt_engine::Game = record.parse().unwrap();
        let mut analysis = qttt_search::Analysis::new(game.position());
        analysis.advance(u64::MAX);
        let found = qttt_search::symmetry_classes(game.position());
        assert_eq!(
            (found.len(), found.concat().len()),
            (classes, analysis.actions().len()),
            "{record}"
        );
        for class in found {
            let value = analysis.exact_after(class[0]).unwrap();
            assert!(class.iter().all(|&it| analysis.exact_after(it) == Some(value)), "{class:?}");
        }
    }
}
