//! What sharing a table may change, and what it may not.

use std::thread;

use proptest::prelude::*;
use qttt_engine::Score;
use qttt_search::{Engine, Level, Progress, Search, Value};

use crate::{endgames, finish, plain, position, seeded};

const DRAWN: &str = "4x4: 6-7 10-11 1-16 4-13";

fn slices(mut search: impl Search) -> usize {
    (1..).find(|_| search.advance(10_000) == Progress::Done).unwrap()
}

#[test]
fn an_engine_remembers_what_it_has_proven_and_a_new_one_does_not() {
    let (engine, drawn) = (Engine::new(), position(DRAWN));
    let first = slices(engine.solver(&drawn));
    assert!(slices(engine.solver(&drawn)) * 5 < first);
    assert_eq!(slices(Engine::new().solver(&drawn)), first);
}

#[test]
fn threads_that_share_a_table_all_reach_the_value() {
    let (engine, drawn) = (Engine::new(), position(DRAWN));
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                assert_eq!(finish(engine.solver(&drawn)).value(), Value::Proven(Score::Draw))
            });
        }
    });
}

#[test]
fn the_smallest_table_gives_the_same_value() {
    let engine = Engine::with_table_bytes(0).unwrap();
    assert_eq!(finish(engine.solver(&position(""))).value(), Value::Proven(Score::XWinsTieBreak));
}

#[test]
fn a_table_that_cannot_be_had_is_refused() {
    assert!(Engine::with_table_bytes(usize::MAX).is_err());
}

/// Positions that differ only in their subscripts or their board have one key, so this is where a
/// verdict that turned on a tie-break, or a weak level's guess, would leak into a proof.
#[test]
fn one_table_serves_many_positions_boards_and_levels() {
    let engine = Engine::new();
    let boards = &["3x3:", "3x3:", "4x3:", "4x4 k3:", "3x5 k3:"];
    proptest!(seeded(600), |(position in endgames(boards, 4), seed: u64)| {
        finish(engine.bot(&position, Level::Hard, seed)?);
        prop_assert_eq!(finish(engine.solver(&position)).value(), Value::Proven(plain::value(&position)));
    });
}
