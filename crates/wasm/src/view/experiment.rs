use qttt_engine::Player::{O, X};
use qttt_engine::{self as engine, Experiment, ExperimentOutcome, Square, WaveBoard};
use serde::Serialize;
use tsify::Tsify;

use super::Player;

/// Measurements of copies of a wave position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExperimentView {
    /// The squares of the latest mix, unless there has been a measurement since.
    mix: Option<[usize; 2]>,
    /// Whether the game can be played again with a measurement before that mix.
    can_measure_first: bool,
    /// The number of measurements.
    of: usize,
    /// Each mark that is in doubt either way, in reading order.
    marks: Vec<Found>,
}

/// How often a player's mark was found in a square.
#[derive(Serialize, Tsify)]
pub struct Found {
    player: Player,
    square: usize,
    /// The exact chance.
    chance: f64,
    count: usize,
}

impl ExperimentView {
    /// Makes one measurement for each random number. None if `measure_first` is not possible.
    pub(crate) fn of(experiment: &Experiment, measure_first: bool, draws: &[u64]) -> Option<Self> {
        let Experiment { mix, outcomes, .. } = experiment;
        let can_measure_first = outcomes.iter().all(|it| it.chance_if_measured_first.is_some());
        let chance_of = |outcome: &ExperimentOutcome| {
            outcome.chance_if_measured_first.filter(|_| measure_first).unwrap_or(outcome.chance)
        };
        let draw = |&random: &u64| {
            let mut rest = (random >> 11) as f64 / (1_u64 << 53) as f64;
            outcomes.iter().find(|outcome| {
                rest -= chance_of(outcome);
                rest < 0.0
            })
        };
        let found: Vec<WaveBoard> = draws.iter().filter_map(draw).map(|it| it.board).collect();
        let tally = |square: Square, player: engine::Player| {
            let is_there = |board: WaveBoard| board.mark(square) == Some(player);
            let there = outcomes.iter().filter(|outcome| is_there(outcome.board));
            (1..outcomes.len()).contains(&there.clone().count()).then(|| Found {
                player: player.into(),
                square: square.number(),
                chance: there.fold(0.0, |sum, outcome| sum + chance_of(outcome)),
                count: found.iter().filter(|&&board| is_there(board)).count(),
            })
        };
        (can_measure_first || !measure_first).then(|| Self {
            mix: mix.map(|squares| squares.map(Square::number)),
            can_measure_first,
            of: found.len(),
            marks: WaveBoard::squares()
                .flat_map(|at| [tally(at, X), tally(at, O)])
                .flatten()
                .collect(),
        })
    }
}
