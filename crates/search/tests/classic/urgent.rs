//! A win in one is taken, or else blocked, in the very first step.

use qttt_engine::{Action, Player, Position, Square};
use qttt_search::{Analysis, Level, Search};

use crate::{decide, position, scattered};

/// The squares where a player would complete a line.
fn wins(position: &Position, player: Player) -> Vec<Action> {
    let is_own = |square| position.landed(square).is_some_and(|mark| mark.player() == player);
    let gaps = position.setup().lines().filter_map(|line| {
        let mut others = line.squares().filter(|&square| !is_own(square));
        others.next().filter(|&gap| position.landed(gap).is_none() && others.next().is_none())
    });
    gaps.map(Action::Classic).collect()
}

/// Checks a position, and tells whether it had anything to take or block.
fn check(position: &Position, seed: u64) -> bool {
    let [own, rival] =
        [position.to_act(), position.to_act().opponent()].map(|player| wins(position, player));
    let urgent = if own.is_empty() { rival } else { own };
    if !urgent.is_empty() {
        for level in [Level::Normal, Level::Hard, Level::Best] {
            assert!(urgent.contains(&decide(position, level, seed, 1)), "{position:?}");
        }
    }
    !urgent.is_empty()
}

#[test]
fn seeded_positions_agree_with_brute_force() {
    for (setup, marks) in [
        ("2x2 k2", 1),
        ("3x3", 4),
        ("2x9 k3", 6),
        ("9x2 k4", 10),
        ("7x6 k4", 14),
        ("5x12 k5", 34),
        ("15x15 k5", 80),
        ("40x30 k7", 800),
    ] {
        let urgent =
            (0..60).filter(|&seed| check(&scattered(setup, marks + seed as usize % 2, seed), seed));
        assert!(urgent.count() >= 10, "{setup}");
    }
}

#[test]
fn the_largest_board_is_no_exception() {
    assert!(check(&position("100x100 k5: 1 101 2 102 3 103 4 9000"), 1));
    assert!(check(&position("100x100 k5: 1 101 2 102 3 103 4"), 1));
    assert!(check(&scattered("100x100 k12", 9_000, 1), 1));
    let diagonals = (0..99).map(|row| format!(" {} {}", 101 * row + 1, 99 * row + 100));
    assert!(check(&position(&format!("100x100 k100:{}", diagonals.collect::<String>())), 1));
}

#[test]
fn the_hint_is_as_prompt() {
    let mut analysis = Analysis::new(&position("100x100 k5: 1 101 2 102 3 103 4 9000"));
    analysis.advance(1);
    assert_eq!(analysis.ranking()[0].0, Action::Classic(Square::from_index(4)));
}
