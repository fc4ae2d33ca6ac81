//! Each level clearly beats the one below.

use qttt_search::{Level, Match};
use rayon::prelude::*;

use crate::wave_match::{self, Contestant};
use crate::{NODES_A_MOVE, play_match};

/// On 6x6, fewer would all go on checking its 630 moves for wins in two.
const TENTH_OF_A_SECOND: u64 = 2_500_000;

/// The share of the points that `level` takes, with sides swapped. Any win is 1 and a draw ½.
fn share(setup: &str, level: Level, rival: Level, games: u32, nodes: u64) -> f64 {
    let series = Match::new(setup.parse().unwrap(), 2006);
    let points = (0..games).into_par_iter().map(|number| {
        let winner =
            play_match(&series, number, [level, rival], nodes).position().score().unwrap().winner();
        winner.map_or(0.5, |winner| f64::from(winner == Match::first_side(number)))
    });
    points.sum::<f64>() / f64::from(games)
}

fn assert_ladder(setup: &str, games: u32, nodes: u64, least: f64) {
    let steps = Level::ALL.iter().zip(&Level::ALL[1..]);
    let shares: Vec<_> =
        steps.map(|(&weak, &strong)| share(setup, strong, weak, games, nodes)).collect();
    println!("{setup} {shares:.3?}");
    assert!(shares.iter().all(|&share| share >= least), "{setup} {shares:.3?}");
}

#[test]
fn holds_on_3x3() {
    assert_ladder("3x3:", 400, NODES_A_MOVE, 0.65);
}

#[test]
fn holds_on_4x4() {
    assert_ladder("4x4 k4:", 200, NODES_A_MOVE, 0.65);
}

#[test]
fn holds_on_5x5() {
    assert_ladder("5x5 k4:", 60, NODES_A_MOVE, 0.6);
}

/// `best` has a small part of its usual time here. The benchmark `wave` gives it all.
#[test]
fn holds_in_the_wave_game() {
    for (&weak, &strong) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let games = if strong == Level::Best { 200 } else { 1_000 };
        let share = wave_match::share([strong, weak].map(Contestant::Usual), games, NODES_A_MOVE);
        assert!(share >= 0.6, "{strong} scores {share}");
    }
}

#[test]
fn best_beats_itself_without_mixes() {
    let pair = [Contestant::Usual(Level::Best), Contestant::WithoutMixes(Level::Best)];
    let share = wave_match::share(pair, 100, NODES_A_MOVE);
    assert!(share >= 0.6, "{share}");
}

#[test]
#[ignore = "takes most of a minute"]
fn holds_on_6x6() {
    assert_ladder("6x6 k4:", 40, TENTH_OF_A_SECOND, 0.6);
}
