//! The solver against a plain alpha-beta on the empty 3x3 board, timed in one run.

#[allow(dead_code, reason = "only the alpha-beta is needed here")]
#[path = "../tests/solver/plain.rs"]
mod plain;

use std::time::{Duration, Instant};

use qttt_engine::{Position, Score};
use qttt_search::{Progress, Search, Solver};

fn main() {
    let empty = Position::default();
    let (plain_value, plain_time) = timed(|| plain::value(&empty));
    let mut runs: Vec<_> = (0..21).map(|_| timed(|| solve(&empty))).collect();
    runs.sort();
    let (value, time) = runs[runs.len() / 2];
    assert_eq!(value, plain_value);
    println!("plain alpha-beta  {plain_time:.2?}");
    println!("solver            {time:.2?} (median of {} cold runs)", runs.len());
    println!("ratio             {:.0}", plain_time.div_duration_f64(time));
}

fn solve(position: &Position) -> Score {
    let mut solver = Solver::new(position);
    while solver.advance(u64::MAX) == Progress::Working {}
    solver.value().proven().expect("3x3 is always proven")
}

fn timed(run: impl Fn() -> Score) -> (Score, Duration) {
    let start = Instant::now();
    (run(), start.elapsed())
}
