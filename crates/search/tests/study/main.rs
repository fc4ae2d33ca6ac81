//! Reviews, the coach and puzzles, against a plain alpha-beta.

#[path = "../solver/plain.rs"]
mod plain;
mod puzzles;
#[path = "../../examples/find_puzzles/rating.rs"]
mod rating;
mod reasons;
mod review;
mod tries;
#[path = "../../examples/find_puzzles/wave.rs"]
mod wave_rating;

use qttt_engine::Game;
use qttt_search::{Bot, Level, Match, Progress, Search};

fn finish<S: Search>(mut search: S) -> S {
    while search.advance(100_000) == Progress::Working {}
    search
}

/// A seeded game between two of the levels below `best`, which the seed also picks.
fn bot_game(setup: &str, seed: u64) -> Game {
    let levels = [Level::Random, Level::Easy, Level::Normal, Level::Hard];
    let levels = [seed % 4, seed / 4 % 4].map(|index| levels[index as usize]);
    Match::new(setup.parse().unwrap(), seed).play(0, |contestant, game, seed| {
        Some(finish(Bot::new(game.position(), levels[contestant], seed).ok()?).action())
    })
}
