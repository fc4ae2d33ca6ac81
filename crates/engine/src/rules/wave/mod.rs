//! The wave rules: marks with complex amplitudes, which can add up and cancel.

mod amplitude;
mod board;
mod experiment;
mod superposition;

pub use amplitude::Amplitude;
pub use board::WaveBoard;
pub use experiment::{Experiment, ExperimentOutcome};
pub use superposition::{Contributions, Superposition};

use super::Rules;
use crate::board::Board;
use crate::mark::MarkCounter;
use crate::{
    Action, CompletedLine, IllegalAction, Landing, Phase, Player, Score, Setup, Square, WaveLevel,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    state: Superposition,
    /// The marks that are in the same square on every board.
    certain: Board,
    /// Whether the player to move has mixed in this turn.
    has_mixed: bool,
    /// Whether the measurement is due. With only one board, that means that the game is over.
    is_due: bool,
}

impl Wave {
    pub(super) fn new(setup: Setup) -> Self {
        let state = Superposition::of(WaveBoard::default());
        Self { state, certain: Board::new(setup), has_mixed: false, is_due: false }
    }

    pub(crate) fn state(&self) -> &Superposition {
        &self.state
    }

    /// Whether the level has mixes, and the player to move has not used this turn's.
    pub(crate) fn may_mix(&self) -> bool {
        self.level() == WaveLevel::Interference && !self.has_mixed && !self.is_due
    }

    fn level(&self) -> WaveLevel {
        self.certain.setup().wave_level().unwrap_or_default()
    }

    /// Checks a split or a mix of two different squares, given which of them are free.
    fn check_pair(&self, a: Square, b: Square, free: [bool; 2]) -> Result<Action, IllegalAction> {
        match (free, self.level()) {
            ([true, true], _) => Ok(Action::Spooky(a, b)),
            (_, WaveLevel::Superposition) => Err(IllegalAction::NeedsFreeSquares),
            ([true, false], _) => Ok(Action::Spooky(a, b)),
            ([false, true], _) => Ok(Action::Spooky(b, a)),
            ([false, false], WaveLevel::Entanglement) => Err(IllegalAction::NoMixes),
            ([false, false], _) if self.has_mixed => Err(IllegalAction::SecondMix),
            ([false, false], _) => Ok(Action::spooky(a, b)),
        }
    }

    fn place(&mut self, square: Square, marks: &mut MarkCounter) {
        self.state.place(square, marks.take().player());
        self.has_mixed = false;
    }

    /// The marks have no subscripts, so each one stands on the board as its player's latest.
    fn find_certain_marks(&mut self, marks: MarkCounter) {
        self.certain = Board::new(self.certain.setup());
        for square in WaveBoard::squares() {
            if let Some(player) = self.state.certain(square) {
                self.certain.land(square, marks.latest_of(player));
            }
        }
    }
}

impl Rules for Wave {
    fn board(&self) -> &Board {
        &self.certain
    }

    fn interruption(&self) -> Option<Phase> {
        (self.is_due && self.state.terms().len() > 1).then_some(Phase::Measuring)
    }

    fn odds(&self) -> Vec<(Action, u32)> {
        let terms = if self.interruption().is_some() { self.state.terms() } else { &[] };
        terms.iter().map(|&(board, it)| (Action::Measure(board), it.weight())).collect()
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.is_due {
            return self.state.boards().map(Action::Measure).collect();
        }
        let squares: Vec<_> = WaveBoard::squares().map(|it| (it, self.state.is_free(it))).collect();
        let mut actions = Vec::new();
        for &(a, a_is_free) in &squares {
            for &(b, b_is_free) in &squares {
                let pair = Action::Spooky(a, b);
                if a != b && self.check_pair(a, b, [a_is_free, b_is_free]) == Ok(pair) {
                    actions.push(pair);
                }
            }
        }
        let free = squares.iter().filter(|&&(_, is_free)| is_free);
        actions.extend(free.map(|&(square, _)| Action::Classic(square)));
        actions
    }

    fn check(&self, action: Action) -> Result<Action, IllegalAction> {
        use {Action::*, IllegalAction::*};
        let is_free = |square| self.state.is_free(square);
        Err(match action {
            Collapse(_) => NeedsBoard,
            Spooky(a, _) | Spooky(_, a) | Classic(a) if !self.certain.contains(a) => NoSuchSquare,
            Measure(_) if !self.is_due => NoMeasurement,
            Measure(board) if self.state.amplitude(board) == Amplitude::ZERO => ImpossibleBoard,
            Measure(_) => return Ok(action),
            _ if self.is_due => MeasurementPending,
            Spooky(a, b) if a == b => SameSquare,
            Spooky(a, b) => return self.check_pair(a, b, [a, b].map(is_free)),
            Classic(a) if !is_free(a) => SquareNotFree,
            Classic(_) => return Ok(action),
        })
    }

    fn is_move(&self, action: Action) -> bool {
        match action {
            Action::Spooky(a, b) => self.state.is_free(a) || self.state.is_free(b),
            Action::Classic(_) => true,
            Action::Collapse(_) | Action::Measure(_) => false,
        }
    }

    fn play(&mut self, action: Action, marks: &mut MarkCounter) -> Vec<Landing> {
        match action {
            Action::Classic(square) => self.place(square, marks),
            Action::Spooky(a, b) => {
                if self.state.is_free(a) {
                    self.place(a, marks);
                } else {
                    self.has_mixed = true;
                }
                self.state.half_swap(a, b);
            }
            Action::Measure(board) => self.state = Superposition::of(board),
            Action::Collapse(_) => {}
        }
        self.is_due = self.state.must_be_measured();
        self.find_certain_marks(*marks);
        Vec::new()
    }

    fn pass(&mut self) {
        self.has_mixed = false;
    }

    fn score(&self) -> Option<Score> {
        match *self.state.terms() {
            [(board, _)] if self.is_due => board.score(),
            _ => None,
        }
    }

    fn lines(&self) -> &[CompletedLine] {
        if self.score().is_some() { self.certain.lines() } else { &[] }
    }

    fn line_age(&self, _: Player) -> Option<u16> {
        None
    }

    fn is_dead(&self) -> bool {
        // From the second level on, a split can move a mark that was certain.
        self.level() == WaveLevel::Superposition && self.certain.is_dead()
    }

    fn square_text(&self, square: Square) -> String {
        match self.state.certain(square) {
            Some(player) => player.to_string(),
            None if self.state.is_free(square) => String::new(),
            None => "?".into(),
        }
    }
}
