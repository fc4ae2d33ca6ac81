//! Wins by fours and threes are found, and are real.

use qttt_engine::{Position, Score};
use qttt_search::{Level, Search, Solver, Value, is_always_proven};

use crate::proofs::{Minimax, proven};
use crate::{decide, position, scattered};

fn value(position: &Position, nodes: u64) -> Value {
    let mut solver = Solver::new(position);
    solver.advance(nodes);
    solver.value()
}

/// These positions are too open to be searched exhaustively, so their proofs rest on forcing moves.
#[test]
fn proofs_on_small_boards_agree_with_the_plain_minimax() {
    let mut wins = 0;
    for (setup, marks) in [("5x4 k4", 9), ("5x5 k4", 14), ("6x3 k3", 7), ("6x5 k4", 19)] {
        let positions = (0..).map(|seed| scattered(setup, marks, seed));
        let quiet = |it: &Position| value(it, 1).proven().is_none() && !is_always_proven(it);
        for position in positions.filter(|it| it.open_squares().count() == 11).filter(quiet).take(8)
        {
            let value = value(&position, 1_000_000);
            assert_eq!(value, proven(Minimax::default().score(&position)), "{position:?}");
            wins += u32::from(value != Value::Proven(Score::Draw));
        }
    }
    assert!(wins >= 12);
}

/// X is to move and has no three yet.
const LONG_WIN: &str = "15x15 k5: 131 112 115 99 145 130";

#[test]
fn a_long_win_is_found_and_carried_out_against_the_best_defence() {
    let mut position = position(LONG_WIN);
    assert_eq!(value(&position, 100_000), Value::Proven(Score::XWins));
    let mut moves = 0;
    while position.score().is_none() {
        position.play(decide(&position, Level::Best, 1, 500_000)).unwrap();
        moves += 1;
    }
    assert_eq!(position.score(), Some(Score::XWins));
    assert!(moves >= 15);
}

#[test]
fn a_proven_win_stays_proven_after_every_defence() {
    let start = position(LONG_WIN);
    let threatened = start.after(decide(&start, Level::Best, 1, 500_000)).unwrap();
    for defence in threatened.legal_actions() {
        let position = threatened.after(defence).unwrap();
        assert_eq!(value(&position, 3_000_000), Value::Proven(Score::XWins), "{defence}");
    }
}
