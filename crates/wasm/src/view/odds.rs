use qttt_engine::{ClassicalGames, Position, Square};
use serde::Serialize;
use tsify::Tsify;

use super::Mark;

/// Counts over a set of classical games, or over a sample of it.
#[derive(Serialize, Tsify)]
pub struct Tally {
    /// The number of games.
    of: usize,
    /// Both halves of each spooky mark, oldest first.
    halves: Vec<Half>,
}

#[derive(Serialize, Tsify)]
pub struct Half {
    mark: Mark,
    square: usize,
    /// The games that hold the mark there.
    count: usize,
}

impl Tally {
    pub(crate) fn exact(position: &Position, games: &ClassicalGames) -> Self {
        Self::of(position, games.count(), |mark, square| games.count_with(mark, square))
    }

    /// Over the games that some random numbers pick.
    pub(crate) fn sampled(position: &Position, draws: &[u64]) -> Self {
        let games = ClassicalGames::of(position);
        let pick = |&draw: &u64| games.get((draw % games.count() as u64) as usize);
        let sample: Vec<_> = draws.iter().filter_map(pick).collect();
        Self::of(position, sample.len(), |mark, square| {
            sample.iter().filter(|game| game.mark(square) == Some(mark)).count()
        })
    }

    fn of(
        position: &Position,
        of: usize,
        count: impl Fn(qttt_engine::Mark, Square) -> usize,
    ) -> Self {
        let mut halves = Vec::new();
        for spooky in position.spooky_moves() {
            for square in spooky.squares {
                let count = count(spooky.mark, square);
                halves.push(Half { mark: spooky.mark.into(), square: square.number(), count });
            }
        }
        Self { of, halves }
    }
}
