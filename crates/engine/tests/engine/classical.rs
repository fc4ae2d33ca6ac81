//! The classical games, against a plain trial of both squares for every spooky mark.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use qttt_engine::{Action, ClassicalGames, Game, Mark, Player, Position, Square, Variant};

use crate::strategies::{finished_game, seeded, setups};

type Marks = BTreeSet<(Mark, Square)>;

fn position(record: &str) -> Position {
    record.parse::<Game>().unwrap().position().clone()
}

fn listed(games: &ClassicalGames, position: &Position) -> BTreeSet<Marks> {
    let marks = (0..).map_while(|index| games.get(index)).map(|game| {
        let placed = position.open_squares().filter_map(|at| Some((game.mark(at)?, at)));
        placed.chain(game.clash()).collect()
    });
    let listed: BTreeSet<Marks> = marks.collect();
    assert_eq!(listed.len(), games.count());
    listed
}

/// Each game with a mark added in each of two squares, split into the possible and the impossible.
fn doubled(games: BTreeSet<Marks>, mark: Mark, squares: [Square; 2]) -> [BTreeSet<Marks>; 2] {
    let mut split = [BTreeSet::new(), BTreeSet::new()];
    for (game, square) in games.iter().flat_map(|game| squares.map(|square| (game, square))) {
        let clashes = game.iter().any(|&(_, taken)| taken == square);
        split[usize::from(clashes)].insert(game | &Marks::from([(mark, square)]));
    }
    split
}

fn by_trial(position: &Position) -> BTreeSet<Marks> {
    position.spooky_moves().iter().fold(BTreeSet::from([Marks::new()]), |games, spooky| {
        let [possible, _] = doubled(games, spooky.mark, spooky.squares);
        possible
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn they_are_the_placements_with_no_shared_square(
        mut game in select(setups(Variant::Quantum, 3..=4)).prop_flat_map(finished_game),
        stop in any::<Index>(),
    ) {
        game.seek(stop.index(game.played().len()));
        let (position, action) = (game.position(), game.undone()[0].action);
        let mut games = by_trial(position);
        prop_assert_eq!(&listed(&ClassicalGames::of(position), position), &games);

        if let Action::Spooky(a, b) = action {
            [_, games] = doubled(games, position.next_mark(), [a, b]);
        } else {
            let landed = game.undone()[0].cascade[0];
            games.retain(|marks| !marks.contains(&(landed.mark, landed.square)));
        }
        prop_assert_eq!(listed(&ClassicalGames::removed_by(position, action)?, position), games);
    }
}

#[test]
fn a_game_knows_its_lines() {
    let games = ClassicalGames::of(&position("1-4 7-8 2-5 8-9 3-6"));
    let winners = (0..games.count()).filter_map(|index| games.get(index)?.winner());
    assert_eq!(games.count(), 24);
    assert_eq!(winners.collect::<Vec<_>>(), [Player::X; 6]);
}

#[test]
fn many_games_are_counted_without_being_listed() {
    let chains = (0..12)
        .map(|chain| format!("{0}-{1} {1}-{2} ", 3 * chain + 1, 3 * chain + 2, 3 * chain + 3));
    let games = ClassicalGames::of(&position(&format!("6x6: {}", chains.collect::<String>())));
    assert_eq!(games.count(), 3_usize.pow(12));
    assert!(games.get(games.count() - 1).is_some());
    assert!(games.get(games.count()).is_none());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn odds_are_counts_of_the_listed_games(
        mut game in select(setups(Variant::Quantum, 3..=4)).prop_flat_map(finished_game),
        stop: Index,
    ) {
        game.seek(stop.index(game.played().len()));
        let (position, games) = (game.position(), ClassicalGames::of(game.position()));
        for spooky in position.spooky_moves() {
            for square in position.setup().squares() {
                let mut holding = listed(&games, position);
                holding.retain(|marks| marks.contains(&(spooky.mark, square)));
                prop_assert_eq!(games.count_with(spooky.mark, square), holding.len());
                prop_assert_eq!(listed(&games.given(spooky.mark, square), position), holding);
            }
        }
    }
}
