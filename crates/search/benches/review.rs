//! Reviews seeded 3x3 games. `cargo xtask bench` counts the instructions inside `review`.

use std::hint::black_box;

use qttt_engine::Game;
use qttt_search::{Bot, Level, Match, Review, Search};

const SEEDS_A_PAIRING: u64 = 2;

fn main() {
    let pairings = Level::ALL.into_iter().flat_map(|x| Level::ALL.map(|o| (x, o)));
    let mut games = 0;
    for (x, o) in pairings {
        for _ in 0..SEEDS_A_PAIRING {
            review(&play(x, o, games));
            games += 1;
        }
    }
    println!("{games}");
}

#[inline(never)]
fn review(game: &Game) {
    let mut review = Review::new(game);
    review.advance(u64::MAX);
    black_box(review.moments());
}

fn play(x: Level, o: Level, seed: u64) -> Game {
    Match::new(Game::default(), seed).play(0, |contestant, game, seed| {
        let mut bot = Bot::new(game.position(), [x, o][contestant], seed).ok()?;
        bot.advance(u64::MAX);
        Some(bot.action())
    })
}
