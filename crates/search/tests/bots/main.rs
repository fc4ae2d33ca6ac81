//! The bots, through the public interface.

mod behaviour;
mod contract;
mod ladder;
#[allow(dead_code, reason = "only the search for a forced win is needed here")]
#[path = "../solver/plain.rs"]
mod plain;
mod tactics;
mod wave_match;

use qttt_engine::{Action, Game, Position};
use qttt_search::{Engine, Level, Match, Progress, Search, is_always_proven};

/// What `best` gets where it would think for ever: a hundredth of a second or so.
const NODES_A_MOVE: u64 = 400_000;

fn position(record: &str) -> Position {
    record.parse::<Game>().unwrap().position().clone()
}

fn ends_by_itself(position: &Position, level: Level) -> bool {
    level != Level::Best || is_always_proven(position)
}

/// A bot's final action.
fn decide(position: &Position, level: Level, seed: u64) -> Action {
    decide_with(&Engine::new(), position, level, seed, NODES_A_MOVE)
}

fn decide_with(
    engine: &Engine,
    position: &Position,
    level: Level,
    seed: u64,
    nodes: u64,
) -> Action {
    let mut bot = engine.bot(position, level, seed).unwrap();
    if ends_by_itself(position, level) {
        assert_eq!(bot.advance(u64::MAX), Progress::Done);
    } else {
        bot.advance(nodes);
    }
    bot.action()
}

/// Plays one game of a match to its end. An illegal action fails the test.
fn play_match(series: &Match, number: u32, levels: [Level; 2], nodes: u64) -> Game {
    let engines = [Engine::new(), Engine::new()];
    let game = series.play(number, |contestant, game, seed| {
        Some(decide_with(&engines[contestant], game.position(), levels[contestant], seed, nodes))
    });
    assert!(game.position().score().is_some(), "an illegal action followed {game}");
    game
}

fn play_out(record: &str, x: Level, o: Level, seed: u32) -> Game {
    play_match(&Match::new(record.parse().unwrap(), seed.into()), 0, [x, o], NODES_A_MOVE)
}

fn quantum_setups() -> Vec<String> {
    let sizes = (3..=6).flat_map(|width| (3..=6).map(move |height| (width, height)));
    let lengths = |(width, height)| {
        (3..=u32::max(width, height)).map(move |k| format!("{width}x{height} k{k}:"))
    };
    sizes.flat_map(lengths).collect()
}
