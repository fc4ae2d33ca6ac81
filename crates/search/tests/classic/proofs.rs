//! Proofs and perfect play, checked against a plain minimax over the engine's own rules.

use std::collections::{HashMap, HashSet};

use qttt_engine::{Action, Player, Position, Score};
use qttt_search::{Analysis, Level, Progress, Search, Solver, Value, is_always_proven};

use crate::{decide, position, scattered};

/// Ample for any position that is always proven: half a second at the very most.
const AMPLE: u64 = 5_000_000;

/// Each position's score for X: 0 for a draw, and for a win one more than the squares left open.
#[derive(Default)]
pub(crate) struct Minimax(HashMap<Vec<Option<Player>>, (Position, i32)>);

impl Minimax {
    pub(crate) fn score(&mut self, position: &Position) -> i32 {
        if let Some(score) = position.score() {
            return score.margin() as i32 * (position.open_squares().count() as i32 + 1);
        }
        let owner = |square| position.landed(square).map(|mark| mark.player());
        let key: Vec<_> = position.setup().squares().map(owner).collect();
        if let Some(&(_, score)) = self.0.get(&key) {
            return score;
        }
        let scores = position.legal_actions().into_iter().map(|it| self.after(position, it));
        let score = if position.to_act() == Player::X { scores.max() } else { scores.min() };
        self.0.insert(key, (position.clone(), score.unwrap()));
        score.unwrap()
    }

    fn after(&mut self, position: &Position, action: Action) -> i32 {
        self.score(&position.after(action).unwrap())
    }

    /// Checks the value, every action's value, and that `best` wins soonest or loses latest.
    fn check(&mut self, position: &Position, seed: u64) {
        let score = self.score(position);
        let (mut solver, mut analysis) = (Solver::new(position), Analysis::new(position));
        assert_eq!([solver.advance(AMPLE), analysis.advance(AMPLE)], [Progress::Done; 2]);
        assert_eq!([solver.value(), analysis.value()], [proven(score); 2], "{position:?}");
        let actions = position.legal_actions().into_iter();
        let expected: Vec<_> = actions.map(|it| (it, proven(self.after(position, it)))).collect();
        assert_eq!(analysis.actions(), expected, "{position:?}");
        let chosen = self.after(position, decide(position, Level::Best, seed, AMPLE));
        if is_always_proven(position) {
            assert_eq!(chosen, score, "{position:?}");
        } else {
            assert_eq!(proven(chosen), proven(score), "{position:?}");
        }
    }
}

pub(crate) fn proven(score: i32) -> Value {
    Value::Proven([Score::OWins, Score::Draw, Score::XWins][(score.signum() + 1) as usize])
}

#[test]
fn every_3x3_position_agrees() {
    let mut minimax = Minimax::default();
    minimax.score(&position("3x3:"));
    let positions: Vec<_> = minimax.0.values().map(|(position, _)| position.clone()).collect();
    assert_eq!(positions.len(), 4520);
    positions.iter().for_each(|position| minimax.check(position, 1));
}

#[test]
fn seeded_small_positions_agree() {
    for (setup, marks) in
        [("4x4 k4", 7), ("4x4 k3", 6), ("4x3 k3", 3), ("6x2 k2", 1), ("2x6 k3", 4)]
    {
        let mut minimax = Minimax::default();
        for seed in 0..12 {
            minimax.check(&scattered(setup, marks + seed as usize % 3, seed), seed);
        }
    }
}

#[test]
fn endings_on_larger_boards_agree() {
    for (setup, marks) in [("5x5 k4", 14), ("6x5 k5", 22), ("9x8 k6", 66)] {
        for seed in 0..3 {
            Minimax::default().check(&scattered(setup, marks, seed), seed);
        }
    }
}

#[test]
fn every_empty_board_of_up_to_16_squares_is_soon_proven() {
    for (width, height) in (2..=8).flat_map(|width| (2..=16 / width).map(move |h| (width, h))) {
        for length in 2..=width.max(height) {
            let empty = position(&format!("{width}x{height} k{length}:"));
            assert!(is_always_proven(&empty));
            let mut analysis = Analysis::new(&empty);
            assert_eq!(analysis.advance(AMPLE), Progress::Done, "{}", empty.setup());
            assert!(analysis.actions().iter().all(|(_, value)| value.proven().is_some()));
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    use Score::{Draw, XWins};
    for (setup, score) in
        [("4x3 k3:", XWins), ("4x4 k3:", XWins), ("4x4 k4:", Draw), ("5x5 k5:", Draw)]
    {
        let mut solver = Solver::new(&position(setup));
        assert_eq!(solver.advance(AMPLE), Progress::Done);
        assert_eq!(solver.value(), Value::Proven(score), "{setup}");
    }
}

#[test]
fn best_opens_in_any_corner_as_that_leaves_one_safe_reply() {
    let open = |seed| decide(&position("3x3:"), Level::Best, seed, AMPLE).to_string();
    let openings: HashSet<String> = (0..40).map(open).collect();
    assert_eq!(openings, ["1", "3", "7", "9"].map(String::from).into());
}

#[test]
fn four_in_a_row_is_proven_a_win_on_every_published_board() {
    for board in ["6x5", "6x6", "7x6", "7x7", "15x15"] {
        let mut solver = Solver::new(&position(&format!("{board} k4:")));
        assert_eq!((solver.advance(AMPLE), solver.value()), (Progress::Done, proven(1)), "{board}");
    }
}

#[test]
fn what_is_proven_after_a_move_is_proven_of_that_move() {
    let start = position("6x5 k4:");
    let mut analysis = Analysis::new(&start);
    analysis.advance(4 * AMPLE);
    let mut wins = 0;
    for (action, value) in analysis.actions() {
        let mut solver = Solver::new(&start.after(action).unwrap());
        if solver.advance(AMPLE / 20) == Progress::Done && solver.value() == proven(1) {
            assert_eq!(value, proven(1), "{action}");
            wins += 1;
        }
    }
    assert!(wins >= 2, "{wins}");
}

/// These have too many squares for every move to be tried from the start.
#[test]
fn a_search_ends_only_with_a_proof() {
    let mut proofs = 0;
    for seed in 0..40 {
        let position =
            scattered(["6x6 k5", "7x7 k6", "8x4 k4", "14x2 k4"][seed % 4], 6, seed as u64);
        let mut solver = Solver::new(&position);
        let is_done = solver.advance(AMPLE / 2) == Progress::Done;
        assert_eq!(is_done, solver.value().is_certain(), "{position:?}");
        proofs += usize::from(is_done);
    }
    assert!(proofs >= 10, "{proofs}");
}
