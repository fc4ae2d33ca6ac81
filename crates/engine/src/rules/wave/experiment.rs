use super::{Superposition, WaveBoard};
use crate::{Action, Game, Square};

/// What measuring a wave game now would give, with and without one more measurement just before
/// its latest mix. The difference between the two is the interference.
///
/// ```
/// use qttt_engine::Experiment;
///
/// let experiment = Experiment::of(&"wave: 5-6 5-6".parse()?).unwrap();
/// let chances = experiment.outcomes.iter().map(|it| (it.chance, it.chance_if_measured_first));
///
/// assert_eq!(Vec::from_iter(chances), [(1.0, Some(0.5)), (0.0, Some(0.5))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Experiment {
    /// The squares of the latest mix, unless there has been a measurement since.
    pub mix: Option<[Square; 2]>,
    /// Every board that can be found in either way, in ascending order.
    pub outcomes: Vec<ExperimentOutcome>,
}

/// A board that an [`Experiment`] can find.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExperimentOutcome {
    /// The board.
    pub board: WaveBoard,
    /// Its chance as the game was played.
    pub chance: f64,
    /// Its chance if the game had been measured just before the mix. None if there is no mix, or if
    /// a later move used a square that only the interference had freed.
    pub chance_if_measured_first: Option<f64>,
}

impl Experiment {
    /// The experiment on the position after the turns played. None unless it is a wave game.
    pub fn of(game: &Game) -> Option<Self> {
        let state = game.position().superposition()?;
        let played = game.played();
        let latest = played.iter().rposition(|turn| turn.mark.is_none());
        let mix = latest.and_then(|at| match played[at].action {
            Action::Spooky(a, b) => Some((at, [a, b])),
            _ => None,
        });
        let measured_first = mix.and_then(|(at, _)| chances_if_measured_before(game, at));
        let can_measure_first = measured_first.is_some();
        // The boards of the game itself are among those, since interference makes no new board.
        let mut chances =
            measured_first.unwrap_or_else(|| state.boards().map(|board| (board, 0.0)).collect());
        chances.sort_unstable_by_key(|&(board, _)| board);
        let outcomes = chances.chunk_by(|a, b| a.0 == b.0).map(|same| ExperimentOutcome {
            board: same[0].0,
            chance: state.amplitude(same[0].0).chance(),
            chance_if_measured_first: can_measure_first
                .then(|| same.iter().map(|&(_, chance)| chance).sum()),
        });
        Some(Self { mix: mix.map(|(_, squares)| squares), outcomes: outcomes.collect() })
    }
}

/// Plays the turns from the mix on from each board alone. A board may be listed more than once.
fn chances_if_measured_before(game: &Game, mix: usize) -> Option<Vec<(WaveBoard, f64)>> {
    let mut earlier = game.clone();
    earlier.seek(mix);
    let mut chances = Vec::new();
    for &(board, amplitude) in earlier.position().superposition()?.terms() {
        let mut state = Superposition::of(board);
        for turn in &game.played()[mix..] {
            if let (Action::Spooky(square, _) | Action::Classic(square), Some(mark)) =
                (turn.action, turn.mark)
            {
                if !state.is_free(square) {
                    return None;
                }
                state.place(square, mark.player());
            }
            if let Action::Spooky(a, b) = turn.action {
                state.half_swap(a, b);
            }
        }
        let terms = state.terms().iter();
        chances.extend(terms.map(|&(board, own)| (board, amplitude.chance() * own.chance())));
    }
    Some(chances)
}
