//! The analysis speaks with one voice.

use qttt_engine::Player;
use qttt_search::{Analysis, Search, Value};

use crate::{position, scattered};

#[test]
fn the_hint_has_the_positions_value_at_every_pause_and_no_action_has_a_better_one() {
    let scatterings = [("15x15 k5", 30), ("7x6 k4", 7), ("5x5 k4", 6), ("4x4 k4", 5)];
    let positions = scatterings.into_iter().flat_map(|(setup, marks)| {
        (0..4).map(move |seed| scattered(setup, marks + seed as usize, seed))
    });
    for position in positions.chain([position("15x15 k5: 113 114")]) {
        let sign = if position.to_act() == Player::X { 1.0 } else { -1.0 };
        let worth = |value| match value {
            Value::Proven(score) => sign * score.margin() as f32,
            Value::Estimate(margin) => sign * margin,
        };
        let mut analysis = Analysis::new(&position);
        for _ in 0..200 {
            analysis.advance(2_000);
            let (ranking, value) = (analysis.ranking(), analysis.value());
            assert_eq!(ranking[0].1, value, "{position:?}");
            assert!(ranking.iter().all(|&(_, other)| worth(other) <= worth(value)));
        }
    }
}
