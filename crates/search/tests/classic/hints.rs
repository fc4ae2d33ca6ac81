//! The analysis speaks with one voice.

use qttt_search::{Analysis, Search, Value};

use crate::{position, scattered};

#[test]
fn the_hint_has_the_positions_value_at_every_pause_and_no_action_has_a_better_one() {
    let scatterings = [("15x15 k5", 30), ("7x6 k4", 7), ("5x5 k4", 6), ("4x4 k4", 5)];
    let positions = scatterings.into_iter().flat_map(|(setup, marks)| {
        (0..4).map(move |seed| scattered(setup, marks + seed as usize, seed))
    });
    for position in positions.chain([position("15x15 k5: 113 114")]) {
        let worth = |value: Value| value.worth_to(position.to_act());
        let mut analysis = Analysis::new(&position);
        for _ in 0..200 {
            analysis.advance(2_000);
            let (ranking, value) = (analysis.ranking(), analysis.value());
            assert_eq!(ranking[0].1, value, "{position:?}");
            assert!(ranking.iter().all(|&(_, other)| worth(other) <= worth(value)));
        }
    }
}

#[test]
fn an_action_that_was_not_searched_has_no_value_and_is_not_approved() {
    let position = position("100x100 k5: 5050 5051");
    let mut analysis = Analysis::new(&position);
    assert_eq!(analysis.value(), Value::Unsearched);
    analysis.advance(300_000);
    let (hint, last) = (analysis.ranking()[0], *analysis.ranking().last().unwrap());
    assert!(matches!(hint.1, Value::Estimate(_)) && analysis.keeps_value(hint.0));
    assert_eq!(last.1, Value::Unsearched);
    assert!(!analysis.keeps_value(last.0) && !analysis.keeps_outcome(last.0));
}
