//! Counts results, and says how far their score can be trusted.

use std::fmt;
use std::ops::Add;

use qttt_engine::{Player, Position, Score};
use serde_json::{Map, Value};

use super::Z;

/// How a game ends for one side.
#[derive(Clone, Copy)]
enum Ending {
    Win,
    TieBreakWin,
    ForfeitWin,
    Draw,
    Loss,
    TieBreakLoss,
    ForfeitLoss,
}

/// Their names for programs, in the same order.
const ENDINGS: [&str; 7] =
    ["win", "tie_break_win", "forfeit_win", "draw", "loss", "tie_break_loss", "forfeit_loss"];

impl Ending {
    /// If the game is unfinished, the side to act has forfeited it.
    fn of(end: &Position, side: Player) -> Self {
        match end.score() {
            None if end.to_act() == side => Self::ForfeitLoss,
            None => Self::ForfeitWin,
            Some(Score::Draw) => Self::Draw,
            Some(score) if score == Score::win(side) => Self::Win,
            Some(score) if score == Score::tie_break_win(side) => Self::TieBreakWin,
            Some(score) if score == Score::win(side.opponent()) => Self::Loss,
            Some(_) => Self::TieBreakLoss,
        }
    }
}

/// How many games ended in each way. For the score, a tie-break is a win or a loss like any other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally([u32; ENDINGS.len()]);

impl Tally {
    pub(super) fn count(&mut self, end: &Position, side: Player) {
        self.0[Ending::of(end, side) as usize] += 1;
    }

    /// How many games it has counted.
    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }

    /// The wins, draws and losses, of every kind.
    fn results(self) -> [u32; 3] {
        let [win, tie_break_win, forfeit_win, draw, loss, tie_break_loss, forfeit_loss] = self.0;
        [win + tie_break_win + forfeit_win, draw, loss + tie_break_loss + forfeit_loss]
    }

    pub(super) fn json(self) -> Map<String, Value> {
        let [wins, draws, losses] = self.results();
        let endings: Value = ENDINGS.into_iter().zip(self.0).collect();
        let counts =
            [("games", self.games()), ("wins", wins), ("draws", draws), ("losses", losses)];
        let fields = counts.map(|(field, count)| (field, count.into())).into_iter();
        fields.chain([("endings", endings)]).map(|(field, it)| (field.to_owned(), it)).collect()
    }

    /// The results, and how many were not outright.
    pub(super) fn in_detail(self) -> String {
        let of_which = |tie_break: Ending, forfeit: Ending| {
            let kinds = [(tie_break, "on the tie-break"), (forfeit, "by forfeit")].into_iter();
            let counts = kinds.map(|(kind, words)| (self.0[kind as usize], words));
            let parts =
                counts.filter(|it| it.0 > 0).map(|(count, words)| format!("{count} {words}"));
            let list = Vec::from_iter(parts).join(", ");
            if list.is_empty() { list } else { format!(" ({list})") }
        };
        let [wins, draws, losses] = self.results();
        let of_wins = of_which(Ending::TieBreakWin, Ending::ForfeitWin);
        let of_losses = of_which(Ending::TieBreakLoss, Ending::ForfeitLoss);
        format!("won {wins}{of_wins}, drew {draws}, lost {losses}{of_losses}")
    }

    /// The share of the points, with a win as 1 and a draw as ½.
    pub(super) fn score(self) -> f64 {
        let [wins, draws, _] = self.results();
        (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(self.games())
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
        Self(std::array::from_fn(|ending| self.0[ending] + other.0[ending]))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.results();
        write!(f, "won {wins}, drew {draws}, lost {losses}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: u32, draws: u32, losses: u32) -> Tally {
        Tally([wins, 0, 0, draws, losses, 0, 0])
    }

    #[test]
    fn the_interval_is_wilsons() {
        for ((wins, draws, losses), expected) in [
            ((0, 0, 10), [0.0, 0.2775]),
            ((10, 0, 0), [0.7225, 1.0]),
            ((50, 0, 50), [0.4038, 0.5962]),
            ((70, 20, 10), [0.7112, 0.8666]),
        ] {
            let interval = tally(wins, draws, losses).interval();
            assert_eq!(interval.map(|bound| (bound * 1e4).round() / 1e4), expected);
        }
    }

    #[test]
    fn the_interval_reaches_a_clean_sweep_exactly() {
        for games in 1..1000 {
            assert_eq!(tally(0, 0, games).interval()[0], 0.0);
            assert_eq!(tally(games, 0, 0).interval()[1], 1.0);
        }
    }
}
