//! The bots and the analysis of classic games, through the public interface.

mod forcing;
mod hints;
mod ladder;
mod large;
mod proofs;
mod urgent;

use qttt_engine::{Action, Game, Position, Square};
use qttt_search::{Bot, Level, Search};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

fn game(record: &str) -> Game {
    format!("classic {record}").parse().unwrap()
}

fn position(record: &str) -> Position {
    game(record).position().clone()
}

/// A bot's action after at most so many nodes.
fn decide(position: &Position, level: Level, seed: u64, nodes: u64) -> Action {
    let mut bot = Bot::new(position, level, seed).unwrap();
    bot.advance(nodes);
    bot.action()
}

/// An unfinished position with up to so many marks, placed at random.
fn scattered(setup: &str, marks: usize, seed: u64) -> Position {
    let mut position = position(&format!("{setup}:"));
    let mut squares: Vec<Square> = position.open_squares().collect();
    squares.shuffle(&mut Pcg32::seed_from_u64(seed));
    for square in squares.into_iter().take(marks) {
        let next = position.after(Action::Classic(square)).unwrap();
        if next.score().is_none() {
            position = next;
        }
    }
    position
}
