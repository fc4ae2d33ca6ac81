//! What every level promises: legal actions, slices, seeds and names.

use std::collections::BTreeSet;

use qttt_search::{Bot, GameOver, Level, Progress, Search};

use crate::{decide, ends_by_itself, play_out, position, quantum_setups};

#[test]
fn every_level_plays_both_sides_of_every_quantum_board() {
    for (seed, setup) in (0..).zip(quantum_setups()) {
        for (x, o) in Level::ALL.into_iter().zip(Level::ALL.into_iter().cycle().skip(1)) {
            play_out(&setup, x, o, seed);
        }
    }
}

#[test]
fn every_level_plays_classic_games() {
    for level in Level::ALL {
        for setup in ["classic 2x2:", "classic:", "classic 7x6 k4:", "classic 100x100 k2:"] {
            play_out(setup, level, level, 0);
        }
    }
}

#[test]
fn every_level_plays_every_level_of_the_wave_game() {
    for level in Level::ALL {
        for setup in ["wave q1:", "wave q2:", "wave q3:"] {
            play_out(setup, level, level, 0);
        }
    }
}

#[test]
fn a_finished_game_is_refused() {
    for record in ["1-2 4-5 2-3 5-6 3-6 1-4 @4", "classic: 1 4 2 5 3"] {
        for level in Level::ALL {
            assert_eq!(Bot::new(&position(record), level, 0).err(), Some(GameOver));
        }
    }
}

#[test]
fn slicing_keeps_the_action_legal_and_does_not_change_the_last() {
    for position in ["1-9", "1-2 1-2", "5x5 k4: 1-2 2-3 7-13"].map(position) {
        for level in Level::ALL.into_iter().filter(|&level| ends_by_itself(&position, level)) {
            let mut bot = Bot::new(&position, level, 5).unwrap();
            assert_eq!(position.check(bot.action()), Ok(()));
            while bot.advance(1) == Progress::Working {
                assert_eq!(position.check(bot.action()), Ok(()));
            }
            assert_eq!(bot.advance(1), Progress::Done);
            assert_eq!(bot.action(), decide(&position, level, 5));
        }
    }
}

#[test]
fn slicing_does_not_change_an_endless_search() {
    for position in ["4x4: 1-6 6-11", "classic 9x9 k5: 41 42"].map(position) {
        let [mut whole, mut sliced] =
            [(); 2].map(|()| Bot::new(&position, Level::Best, 5).unwrap());
        assert_eq!(whole.advance(200_000), Progress::Working);
        for _ in 0..20 {
            assert_eq!(sliced.advance(10_000), Progress::Working);
            assert_eq!(position.check(sliced.action()), Ok(()));
        }
        assert_eq!(sliced.action(), whole.action());
    }
}

#[test]
fn a_small_slice_returns_early() {
    let mut bot = Bot::new(&position("6x6:"), Level::Normal, 0).unwrap();
    assert_eq!(bot.advance(0), Progress::Working);
    assert_eq!(bot.advance(1_000), Progress::Working);
}

#[test]
fn a_seed_fixes_the_game() {
    for level in Level::ALL {
        assert_eq!(play_out("4x4:", level, level, 9), play_out("4x4:", level, level, 9));
    }
}

#[test]
fn seeds_vary_the_games() {
    for level in Level::ALL {
        let records = (0..100).map(|seed| play_out("", level, level, seed).to_string());
        let distinct = records.collect::<BTreeSet<_>>().len();
        assert!(distinct >= 75, "{level} played only {distinct} different games");
    }
}

#[test]
fn levels_are_written_and_read_by_name() {
    let names = Level::ALL.map(|level| level.to_string());
    assert_eq!(names, ["random", "easy", "normal", "hard", "best"]);
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    let error = "expert".parse::<Level>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "no such level (the levels are random, easy, normal, hard, best)"
    );
}
