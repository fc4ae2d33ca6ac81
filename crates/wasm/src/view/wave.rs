//! A wave position, and what a move or a mix would do to it.

use std::cmp::Reverse;

use qttt_engine::Player::{O, X};
use qttt_engine::{Action, Amplitude, Game, Phase, Position, Superposition, WaveBoard};
use serde::Serialize;
use tsify::Tsify;

/// The state of a wave game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WaveView {
    /// The odds of each square, in reading order.
    squares: Vec<Chances>,
    /// The likeliest first.
    boards: Vec<WaveTerm>,
    /// The chance that each player would win, if the game were measured now.
    wins: Chances,
    may_mix: bool,
    /// If the latest action was a mix, the boards that it changed or cancelled. Two that differ only
    /// in the mixed squares are neighbours.
    mixed: Vec<MixedTerm>,
}

/// A chance for each player, from 0 to 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
pub struct Chances {
    x: f64,
    o: f64,
}

/// One board of a superposition.
#[derive(Serialize, Tsify)]
pub struct WaveTerm {
    /// Nine characters, such as `X-O-XO--X`.
    board: String,
    /// Its real and imaginary parts.
    amplitude: [f64; 2],
    chance: f64,
}

/// How a mix made up one board's amplitude.
#[derive(Serialize, Tsify)]
pub struct MixedTerm {
    /// A board that was cancelled has an amplitude and a chance of 0.
    term: WaveTerm,
    /// What it kept of its own amplitude.
    kept: [f64; 2],
    /// What it was given by the board with the two squares exchanged.
    given: [f64; 2],
    /// Its chance before the mix.
    before: f64,
}

/// What an action of a wave game would do.
#[derive(Serialize, Tsify)]
pub struct WavePreview {
    #[tsify(type = r#""single" | "split" | "mix""#)]
    kind: &'static str,
    /// The odds of each square after it.
    squares: Vec<Chances>,
    /// The number of boards after it.
    boards: usize,
    /// The number of boards that it cancels.
    cancelled: usize,
    /// Whether a measurement follows.
    measures: bool,
}

/// The odds of each square, over the boards of some kind.
#[derive(Serialize, Tsify)]
pub struct WaveOdds {
    /// Empty if no board is of that kind.
    squares: Vec<Chances>,
}

impl WaveView {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let state = game.position().superposition()?;
        let mut terms = state.terms().to_vec();
        terms.sort_unstable_by_key(|&(board, it)| (Reverse(it.weight()), Reverse(board)));
        let wins = |player| {
            state.chance_that(|board| board.score().is_some_and(|it| it.winner() == Some(player)))
        };
        Some(Self {
            squares: WaveOdds::given(state, |_| true).squares,
            boards: terms.into_iter().map(WaveTerm::from).collect(),
            wins: Chances { x: wins(X), o: wins(O) },
            may_mix: game.position().may_mix(),
            mixed: mixed_terms(game).unwrap_or_default(),
        })
    }
}

impl From<(WaveBoard, Amplitude)> for WaveTerm {
    fn from((board, amplitude): (WaveBoard, Amplitude)) -> Self {
        Self { board: board.to_string(), amplitude: amplitude.parts(), chance: amplitude.chance() }
    }
}

fn mixed_terms(game: &Game) -> Option<Vec<MixedTerm>> {
    let latest = game.played().last().filter(|turn| turn.mark.is_none())?;
    let Action::Spooky(a, b) = latest.action else { return None };
    let mut earlier = game.clone();
    earlier.undo();
    let before = earlier.position().superposition()?;

    let mut changed = before.contributions(a, b);
    changed.retain(|each| each.board.mark(a) != each.board.mark(b));
    changed.sort_unstable_by_key(|each| {
        let pair = [each.board, each.board.swapped(a, b)];
        let weight: u32 = pair.iter().map(|&board| before.amplitude(board).weight()).sum();
        (Reverse(weight), pair[0].min(pair[1]), Reverse(each.board))
    });
    let terms = changed.into_iter().map(|each| MixedTerm {
        term: (each.board, each.sum()).into(),
        kept: each.kept.parts(),
        given: each.given.parts(),
        before: before.amplitude(each.board).chance(),
    });
    Some(terms.collect())
}

impl WavePreview {
    /// None unless it is a legal action of a wave game.
    pub(super) fn of(position: &Position, action: Action) -> Option<Self> {
        let (before, next) = (position.superposition()?, position.after(action).ok()?);
        let after = next.superposition()?;
        let kind = match action {
            _ if !position.is_move(action) => "mix",
            Action::Spooky(..) => "split",
            _ => "single",
        };
        let is_cancelled = |&board: &WaveBoard| after.amplitude(board) == Amplitude::ZERO;
        Some(Self {
            kind,
            squares: WaveOdds::given(after, |_| true).squares,
            boards: after.terms().len(),
            cancelled: if kind == "mix" { before.boards().filter(is_cancelled).count() } else { 0 },
            measures: next.phase() == Phase::Measuring,
        })
    }
}

impl WaveOdds {
    pub(crate) fn given(state: &Superposition, holds: impl Fn(WaveBoard) -> bool) -> Self {
        let total = state.chance_that(&holds);
        let share = |square, player| {
            state.chance_that(|board| holds(board) && board.mark(square) == Some(player)) / total
        };
        let squares = WaveBoard::squares().filter(|_| total > 0.0);
        Self { squares: squares.map(|at| Chances { x: share(at, X), o: share(at, O) }).collect() }
    }
}
