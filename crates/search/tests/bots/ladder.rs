//! Each level clearly beats the one below.

use qttt_search::{Engine, Level, Match, Search};
use rayon::prelude::*;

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

/// The luck of the measurements needs many games. `best` has a fiftieth of its usual time.
#[test]
fn holds_in_the_wave_game() {
    assert_ladder("wave:", 300, NODES_A_MOVE, 0.6);
}

#[test]
fn best_beats_itself_without_mixes() {
    const GAMES: u32 = 100;
    let series = Match::new("wave:".parse().unwrap(), 2006);
    let points = (0..GAMES).into_par_iter().map(|number| {
        let game = series.play(number, |contestant, game, seed| {
            let make = [Engine::bot, Engine::bot_without_mixes][contestant];
            let mut bot = make(&Engine::new(), game.position(), Level::Best, seed).unwrap();
            bot.advance(NODES_A_MOVE);
            assert!(contestant == 0 || game.position().is_move(bot.action()), "{game}");
            Some(bot.action())
        });
        let winner = game.position().score().unwrap().winner();
        winner.map_or(0.5, |winner| f64::from(winner == Match::first_side(number)))
    });
    let share = points.sum::<f64>() / f64::from(GAMES);
    println!("{share:.3}");
    assert!(share >= 0.6, "{share}");
}

#[test]
#[ignore = "takes most of a minute"]
fn holds_on_6x6() {
    assert_ladder("6x6 k4:", 40, TENTH_OF_A_SECOND, 0.6);
}
