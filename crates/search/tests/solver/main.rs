//! The exact solver and the perfect bot, against the vectors and against plain searches.

mod chance;
mod engine;
mod imports;
mod larger;
mod perfect;
#[allow(dead_code, reason = "only the alpha-beta is needed here")]
mod plain;
mod values;
mod wave;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use qttt_engine::{Game, Position, Score};
use qttt_search::{Progress, Search, Solver};

fn position(record: &str) -> Position {
    record.parse::<Game>().unwrap().position().clone()
}

fn finish<S: Search>(mut search: S) -> S {
    while search.advance(100_000) == Progress::Working {}
    search
}

fn solve(position: &Position) -> Score {
    finish(Solver::new(position)).value().proven().unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2006);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Unfinished positions from random play, with at most nine squares open and `marks` marks to come.
fn endgames(setups: &'static [&str], marks: usize) -> impl Strategy<Value = Position> {
    let choices = prop::collection::vec(any::<Index>(), 54);
    (prop::sample::select(setups), choices, 0..3_usize).prop_filter_map(
        "the game ended first",
        move |(setup, choices, mut more_actions)| {
            let mut position = position(setup);
            for choice in choices {
                let (open, actions) = (position.open_squares().count(), position.legal_actions());
                if actions.is_empty() {
                    break;
                }
                if open <= 9 && open - position.spooky_moves().len() <= marks {
                    if more_actions == 0 {
                        return Some(position);
                    }
                    more_actions -= 1;
                }
                position.play(*choice.get(&actions)).unwrap();
            }
            None
        },
    )
}
