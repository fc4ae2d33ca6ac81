//! Quantum positions with more than nine open squares, where a proof is not promised.

use qttt_engine::{Position, Score};
use qttt_search::{Analysis, Progress, Search, Solver, Value, is_always_proven};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::{plain, position};

/// Positions from random play with ten open squares or more, but few marks still to make.
fn crowded(setup: &str) -> impl Iterator<Item = Position> {
    (0..).filter_map(move |seed| {
        let (mut position, mut rng) = (position(setup), Pcg32::seed_from_u64(seed));
        while !is_always_proven(&position) {
            if position.open_squares().count() - position.spooky_moves().len() <= 3 {
                return Some(position);
            }
            position.play(*position.legal_actions().choose(&mut rng)?).unwrap();
        }
        None
    })
}

#[test]
fn proofs_agree_with_plain_alpha_beta() {
    for position in ["4x3:", "4x4:", "4x4 k3:"].into_iter().flat_map(|s| crowded(s).take(12)) {
        let (mut solver, mut analysis) = (Solver::new(&position), Analysis::new(&position));
        solver.advance(20_000_000);
        analysis.advance(20_000_000);
        assert_eq!(solver.value(), Value::Proven(plain::value(&position)));
        for (action, value) in analysis.actions() {
            assert_eq!(value, Value::Proven(plain::value(&position.after(action).unwrap())));
        }
    }
}

#[test]
fn an_opening_gets_an_estimate_and_no_proof() {
    let mut solver = Solver::new(&position("4x4: 6-11"));
    solver.advance(100_000);
    assert!(matches!(solver.value(), Value::Estimate(guess) if guess.abs() < 1.0));
}

#[test]
fn a_win_in_reach_is_proven_on_an_open_board() {
    // O holds 1, 2 and 3 and has a mark on 4-8.
    let mut solver =
        Solver::new(&position("4x4: 5-10 1-2 11-13 1-2 @1 6-15 3-7 12-14 3-7 @3 9-16 4-8 10-11"));
    solver.advance(1_000_000);
    assert_eq!(solver.value(), Value::Proven(Score::OWins));
}

#[test]
fn boards_beyond_3x3_are_proven() {
    for (record, score) in [
        ("4x3 k3:", Score::XWinsTieBreak),
        ("4x4: 6-7 10-11 1-16 4-13", Score::Draw),
        ("4x4 k4:", Score::Draw),
        ("4x4 k3:", Score::XWinsTieBreak),
        ("6x3 k3:", Score::XWins),
    ] {
        let mut solver = Solver::new(&position(record));
        assert_eq!(solver.advance(100_000_000), Progress::Done, "{record}");
        assert_eq!(solver.value(), Value::Proven(score), "{record}");
    }
}

#[test]
fn a_win_is_known_before_it_is_known_to_be_outright_or_not() {
    let mut solver = Solver::new(&position("4x3 k3:"));
    while solver.range() == (Score::OWins..=Score::XWins) || *solver.range().start() == Score::Draw
    {
        assert_eq!(solver.advance(100_000), Progress::Working);
    }
    assert_eq!(solver.range(), Score::XWinsTieBreak..=Score::XWins);
    assert_eq!(solver.value(), Value::Wins(qttt_engine::Player::X));
}
