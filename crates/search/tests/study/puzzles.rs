use std::collections::BTreeSet;

use qttt_engine::{Position, Score, Variant};
use qttt_search::{Analysis, Engine, Progress, Puzzle, Search, Theme};
use rayon::prelude::*;

use crate::rating::{rate, shape};
use crate::{finish, plain, wave_rating};

fn of_variant(variant: Variant) -> impl Iterator<Item = Puzzle> {
    Puzzle::all().filter(move |puzzle| puzzle.game.position().setup().variant() == variant)
}

fn on_board(side: usize) -> Vec<Puzzle> {
    of_variant(Variant::Quantum).filter(|it| it.game.position().setup().width() == side).collect()
}

#[test]
fn each_board_has_120_with_every_theme() {
    let count = |side, theme| on_board(side).iter().filter(|puzzle| puzzle.theme == theme).count();
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::WinByInterference) {
        assert_eq!(count(3, theme), 20, "{theme}");
        assert!(count(5, theme) >= 8, "{theme}");
    }
    assert_eq!([on_board(3).len(), on_board(5).len()], [120; 2]);
}

#[test]
fn they_are_distinct_up_to_symmetry_and_so_are_their_ids() {
    let shapes: BTreeSet<_> =
        of_variant(Variant::Quantum).map(|puzzle| shape(&puzzle.game)).collect();
    let ids: BTreeSet<_> = Puzzle::all().map(|puzzle| puzzle.id()).collect();
    assert_eq!([shapes.len(), ids.len()], [240, Puzzle::all().count()]);
    let shape_of = |record: &str| shape(&record.parse().unwrap());
    assert_eq!(shape_of("1-2 1-2 @1 3-6"), shape_of("6-9 6-9 @9 2-3"));
}

/// Links and saved progress hold these.
#[test]
fn every_released_id_still_opens() {
    let ids: BTreeSet<_> = Puzzle::all().map(|puzzle| puzzle.id()).collect();
    let released: BTreeSet<_> =
        include_str!("released_puzzles.txt").lines().map(String::from).collect();
    assert_eq!(released.len(), 120);
    assert_eq!(released.difference(&ids).next(), None);
}

/// Every win that a puzzle asks for, or warns of, is checked by brute force.
fn prove_again(puzzles: Vec<Puzzle>, value: impl Fn(&Position) -> Score + Sync) {
    let ratings = puzzles.par_iter().map(|puzzle| {
        let rating =
            rate(puzzle.game.position(), |position| Some(value(position))).expect("a puzzle");
        assert_eq!(
            (rating.theme, rating.moves),
            (puzzle.theme, puzzle.difficulty.into()),
            "{}",
            puzzle.game
        );
        rating
    });
    assert!(ratings.collect::<Vec<_>>().is_sorted(), "the easiest come first");
}

#[test]
fn each_on_3x3_is_proved_again_by_a_plain_alpha_beta() {
    prove_again(on_board(3), plain::value);
}

#[test]
fn each_on_5x5_is_proved_again() {
    let engine = Engine::new();
    prove_again(on_board(5), |position| finish(engine.solver(position)).value().proven().unwrap());
}

#[test]
fn every_right_action_is_accepted_and_no_other() {
    let engine = Engine::new();
    for Puzzle { game, .. } in on_board(3) {
        let position = game.position();
        let (analysis, winner) = (finish(Analysis::new(position)), plain::value(position).winner());
        for action in position.legal_actions() {
            let right = plain::value(&position.after(action).unwrap()).winner() == winner;
            assert_eq!(analysis.keeps_outcome(action), right, "{game} {action}");
            let verdict = finish(engine.judge(position, action, None).unwrap()).verdict().unwrap();
            assert!(verdict.is_proven && verdict.keeps_outcome == right, "{game} {action}");
            assert!(right || verdict.mistake.unwrap().reason.plan().is_some(), "{game} {action}");
        }
    }
}

#[test]
fn every_action_on_5x5_is_soon_judged_by_proof() {
    on_board(5).par_iter().for_each(|Puzzle { game, .. }| {
        let mut analysis = Analysis::new(game.position());
        assert_eq!(analysis.advance(5_000_000), Progress::Done, "{game}");
        assert!(analysis.actions().iter().all(|(_, value)| value.proven().is_some()));
    });
}

#[test]
fn each_wave_puzzle_is_proved_again_and_most_need_a_mix() {
    let puzzles: Vec<_> = of_variant(Variant::Wave).collect();
    let ratings: Vec<_> =
        puzzles.par_iter().map(|it| wave_rating::rate(it.game.position())).collect();
    for (puzzle, rating) in puzzles.iter().zip(&ratings) {
        let label = rating.map(|(moves, theme, _)| (moves, theme));
        assert_eq!(label, Some((puzzle.difficulty, puzzle.theme)), "{}", puzzle.game);
    }
    let levels = puzzles.iter().map(|it| it.game.position().setup().wave_level());
    assert!(levels.zip(ratings).is_sorted(), "the easiest come first");
    let by_mix = puzzles.iter().filter(|it| it.theme == Theme::WinByInterference).count();
    assert_eq!((puzzles.len(), by_mix), (40, 28));
}
