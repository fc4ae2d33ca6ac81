//! Random games from a fixed seed, so that every run tries the same cases.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use qttt_engine::{Action, Game, Setup, Square, Variant, WaveLevel};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2006), failure_persistence: None, ..Config::default() }
}

/// Every setup whose sides are in a range.
pub fn setups(variant: Variant, sides: RangeInclusive<usize>) -> Vec<Setup> {
    let mut setups = Vec::new();
    for width in sides.clone() {
        for height in sides.clone() {
            let lengths = *sides.start()..=width.max(height);
            setups.extend(lengths.map(|k| Setup::new(variant, width, height, k).unwrap()));
        }
    }
    setups
}

/// A game played to its end, which takes at most three actions a square.
pub fn finished_game(setup: Setup) -> impl Strategy<Value = Game> {
    prop::collection::vec(any::<Index>(), setup.area() * 3).prop_map(move |picks| {
        let mut game = Game::new(setup);
        for pick in picks {
            let actions = game.position().legal_actions();
            if !actions.is_empty() {
                game.play(*pick.get(&actions)).unwrap();
            }
        }
        game
    })
}

/// A quantum or classic game, undone to any point.
pub fn game() -> impl Strategy<Value = Game> {
    unfinished(prop_oneof![
        Just(Setup::default()),
        select(setups(Variant::Quantum, 3..=6)),
        select(setups(Variant::Classic, 2..=7)),
    ])
}

/// A wave game at any level, undone to any point.
pub fn wave_game() -> impl Strategy<Value = Game> {
    unfinished(select(&WaveLevel::ALL).prop_map(Setup::wave))
}

/// A game under any rules, undone to any point.
pub fn any_game() -> impl Strategy<Value = Game> {
    prop_oneof![3 => game(), 1 => wave_game()]
}

fn unfinished(setup: impl Strategy<Value = Setup>) -> impl Strategy<Value = Game> {
    (setup.prop_flat_map(finished_game), any::<Index>()).prop_map(|(mut game, stop)| {
        game.seek(stop.index(game.played().len() + 1));
        game
    })
}

/// Every action on the board's squares, the first square off it and the last that can be named.
pub fn representable_actions(setup: Setup) -> Vec<Action> {
    let squares = (0..=setup.area() as u16).chain([u16::MAX]).map(Square::from_index);
    let from = |a| {
        let pairs = squares.clone().map(move |b| Action::Spooky(a, b));
        pairs.chain([Action::Collapse(a), Action::Classic(a)])
    };
    squares.clone().flat_map(from).collect()
}
