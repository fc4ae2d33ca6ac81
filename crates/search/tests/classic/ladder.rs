//! Each level clearly beats the one below.

use qttt_search::{Level, Match};

use crate::{decide, game};

/// What `best` gets through in a tenth of a second.
const NODES_A_MOVE: u64 = 3_000_000;

/// The share of the points that a level takes from the one below.
fn share(level: Level, setup: &str, games: u32) -> f64 {
    let levels = [level, Level::ALL[level as usize - 1]];
    let series = Match::new(game(setup), 1).with_opening(3);
    let points = |number| {
        let game = series.play(number, |contestant, game, seed| {
            Some(decide(game.position(), levels[contestant], seed, NODES_A_MOVE))
        });
        let winner = game.position().score().unwrap().winner();
        winner.map_or(0.5, |winner| f64::from(winner == Match::first_side(number)))
    };
    let share = (0..games).map(points).sum::<f64>() / f64::from(games);
    println!("{level} takes {share:.3} on {setup}");
    share
}

#[test]
#[ignore = "takes half a minute"]
fn holds_on_15x15_with_five() {
    // The stronger the levels, the dearer their games.
    for (level, games) in
        [(Level::Easy, 40), (Level::Normal, 20), (Level::Hard, 10), (Level::Best, 4)]
    {
        assert!(share(level, "15x15 k5:", games) >= 0.6);
    }
}

#[test]
fn no_level_is_weaker_than_the_one_below_on_small_boards() {
    for setup in ["3x3:", "4x4 k3:", "7x6 k4:"] {
        for &level in &Level::ALL[1..] {
            assert!(share(level, setup, 20) >= 0.5);
        }
    }
}
