//! Each level clearly beats the one below.

use qttt_search::{Level, Match};
use rayon::prelude::*;

use crate::play_match;

/// The share of the points that `level` takes, with sides swapped. Any win is 1 and a draw ½.
fn share(setup: &str, level: Level, rival: Level, games: u32) -> f64 {
    let series = Match::new(setup.parse().unwrap(), 2006);
    let points = (0..games).into_par_iter().map(|number| {
        let winner =
            play_match(&series, number, [level, rival]).position().score().unwrap().winner();
        winner.map_or(0.5, |winner| f64::from(winner == Match::first_side(number)))
    });
    points.sum::<f64>() / f64::from(games)
}

fn assert_ladder(setup: &str, games: u32, least: f64) {
    let steps = Level::ALL.iter().zip(&Level::ALL[1..]);
    let shares: Vec<_> = steps.map(|(&weak, &strong)| share(setup, strong, weak, games)).collect();
    println!("{setup} {shares:.3?}");
    assert!(shares.iter().all(|&share| share >= least), "{setup} {shares:.3?}");
}

#[test]
fn holds_on_3x3() {
    assert_ladder("3x3:", 400, 0.65);
}

#[test]
fn holds_on_4x4() {
    assert_ladder("4x4 k4:", 400, 0.65);
}

#[test]
fn holds_on_the_larger_boards_with_four_in_a_row() {
    assert_ladder("5x5 k4:", 60, 0.6);
    assert_ladder("6x6 k4:", 60, 0.6);
}
