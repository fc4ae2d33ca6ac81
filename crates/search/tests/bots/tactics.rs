//! `best` against brute force, on wins in one move and in two.

use qttt_engine::{Action, Phase, Position};
use qttt_search::{Bot, Level, Match, Search, Solver, is_always_proven};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::plain::wins_within;
use crate::{decide, position, quantum_setups};

/// About a tenth of the default second. More can only add to what is known of the chosen action.
const NODES: u64 = 3_000_000;

fn best(position: &Position, seed: u64, nodes: u64) -> Action {
    let mut bot = Bot::new(position, Level::Best, seed).unwrap();
    bot.advance(if is_always_proven(position) { nodes * 1_000 } else { nodes });
    bot.action()
}

/// One of the last positions of a game with wins in the air: between casual bots, with a wild move
/// now and then.
fn sharp_position(seed: u64) -> Position {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut setups = quantum_setups();
    // On the other boards, lines are so long that hardly a game has a threat.
    setups
        .retain(|setup| setup.ends_with("k3:") || setup.ends_with("k4:") || rng.random_ratio(1, 4));
    let start = setups.choose(&mut rng).unwrap().parse().unwrap();
    let mut game = Match::new(start, seed).play(0, |_, game, seed| {
        let level = *[Level::Random, Level::Easy, Level::Easy, Level::Normal].choose(&mut rng)?;
        Some(decide(game.position(), level, seed))
    });
    game.seek(game.played().len().saturating_sub(rng.random_range(1..=7)));
    game.position().clone()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Found {
    Took,
    Avoided,
    Nothing,
}

/// Checks an action against every other, for wins in so many moves.
fn check(position: &Position, action: Action, moves: usize) -> Found {
    let (player, opponent) = (position.to_act(), position.to_act().opponent());
    let after = |action| position.after(action).unwrap();
    let moves_left = moves - usize::from(position.phase() == Phase::Placing);
    let context = format!("{action} for a win in {moves} in {position:?}");
    if wins_within(&after(action), player, moves_left) {
        return Found::Took;
    }
    let allows = |action| (1..=moves).any(|moves| wins_within(&after(action), opponent, moves));
    let (misses, loses) = (wins_within(position, player, moves), allows(action));
    let mut others = position.legal_actions().into_iter();
    if !misses && !loses {
        return if others.take(12).any(allows) { Found::Avoided } else { Found::Nothing };
    }
    if !misses && others.all(allows) {
        return Found::Nothing;
    }
    // Only the half point of a tie-break may come first: where play is perfect, or for a win in two.
    assert!(is_always_proven(position) || misses && moves == 1, "{context}");
    let value = |position: &Position| {
        let mut solver = Solver::new(position);
        solver.advance(100 * NODES);
        solver.value().proven().expect(&context)
    };
    let quick = |&action: &Action| {
        if misses { wins_within(&after(action), player, moves_left) } else { !allows(action) }
    };
    let chosen = value(&after(action));
    assert_eq!(chosen, value(position), "{context}");
    let mut rivals = position.legal_actions().into_iter().filter(quick);
    assert!(
        misses && chosen.margin().abs() == 1.0 || rivals.all(|it| value(&after(it)) != chosen),
        "{context}"
    );
    Found::Nothing
}

fn sweep(positions: u64, moves: usize, nodes: u64) {
    let found: Vec<_> = (0..positions)
        .into_par_iter()
        .map(|seed| {
            let position = sharp_position(seed);
            check(&position, best(&position, seed, nodes), moves)
        })
        .collect();
    let [took, avoided] =
        [Found::Took, Found::Avoided].map(|it| found.iter().filter(|&&each| each == it).count());
    println!(
        "of {positions} positions, it took a win in {moves} in {took}, and avoided one in {avoided}"
    );
    assert!(took as u64 > positions / 10 && avoided as u64 > positions / 20, "too few are sharp");
}

#[test]
fn it_takes_or_blocks_a_win_in_one_with_one_node() {
    sweep(400, 1, 1);
}

#[test]
fn it_takes_a_win_in_two_and_allows_none_that_it_can_avoid() {
    sweep(60, 2, NODES);
}

#[test]
#[ignore = "takes several minutes"]
fn the_same_in_two_thousand_positions() {
    sweep(2_000, 2, NODES);
}

#[test]
fn it_finds_a_quiet_win_in_two_among_hundreds_of_moves() {
    let position = position(
        "6x6 k4: 25-28 11-18 16-22 1-32 16-22 @16 28-34 6-28 28-34 @28 15-21 7-14 2-29 11-18 @18 \
         15-21 @15 14-36 20-23 20-23 @23 5-8",
    );
    for nodes in [NODES / 10, 34_000_000] {
        assert_eq!(check(&position, best(&position, 1, nodes), 2), Found::Took);
    }
}

#[test]
fn it_finds_the_one_move_that_wins_where_all_others_lose() {
    let position = position("5x5 k4: 9-23 15-23 12-13 9-15 @15 7-17 22-24 7-17 @7 22-24 @22");
    assert_eq!(check(&position, best(&position, 1, NODES / 10), 2), Found::Avoided);
    assert_eq!(best(&position, 1, 30_000_000).to_string(), "2-12");
}
