//! Counts results, and says how far their score can be trusted.

use std::ops::Add;

use qttt_engine::Player;

/// The normal distribution holds 95% of its weight within this many standard deviations.
const Z: f64 = 1.959_964;

/// One side's results. A tie-break is a win or a loss like any other.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// One game, as `side` sees it.
    pub(super) fn of(winner: Option<Player>, side: Player) -> Self {
        match winner {
            Some(winner) if winner == side => Self { wins: 1, ..Self::default() },
            Some(_) => Self { losses: 1, ..Self::default() },
            None => Self { draws: 1, ..Self::default() },
        }
    }

    pub(super) fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, with a win as 1 and a draw as ½.
    pub(super) fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// Wilson's 95% interval for the score, which keeps its width after a clean sweep. It assumes
    /// the variance of games with no draws, the largest possible, so draws make it cautious.
    pub(super) fn interval(self) -> [f64; 2] {
        let games = f64::from(self.games());
        // The textbook lower bound, rearranged so that a score of 0 gives exactly 0.
        let lowest = |score: f64| {
            let spread = Z * (score * (1.0 - score) * games + Z * Z / 4.0).sqrt();
            games * score * score / (games * score + Z * Z / 2.0 + spread)
        };
        [lowest(self.score()), 1.0 - lowest(1.0 - self.score())]
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for ((wins, draws, losses), expected) in [
            ((0, 0, 10), [0.0, 0.2775]),
            ((10, 0, 0), [0.7225, 1.0]),
            ((50, 0, 50), [0.4038, 0.5962]),
            ((70, 20, 10), [0.7112, 0.8666]),
        ] {
            let interval = Tally { wins, draws, losses }.interval();
            assert_eq!(interval.map(|bound| (bound * 1e4).round() / 1e4), expected);
        }
    }

    #[test]
    fn the_interval_reaches_a_clean_sweep_exactly() {
        for games in 1..1000 {
            assert_eq!(Tally { losses: games, ..Tally::default() }.interval()[0], 0.0);
            assert_eq!(Tally { wins: games, ..Tally::default() }.interval()[1], 1.0);
        }
    }
}
