//! The classic rules: a move is a mark in one square.

use super::Rules;
use crate::board::Board;
use crate::mark::MarkCounter;
use crate::{Action, IllegalAction, Landing, Setup, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    board: Board,
}

impl Classic {
    pub(super) fn new(setup: Setup) -> Self {
        Self { board: Board::new(setup) }
    }
}

impl Rules for Classic {
    fn board(&self) -> &Board {
        &self.board
    }

    fn legal_actions(&self) -> Vec<Action> {
        self.board.open_squares().map(Action::Classic).collect()
    }

    fn check(&self, action: Action) -> Result<Action, IllegalAction> {
        use {Action::*, IllegalAction::*};
        Err(match action {
            Spooky(..) => NeedsOneSquare,
            Collapse(a) | Classic(a) if !self.board.contains(a) => NoSuchSquare,
            Collapse(_) => NoLoop,
            Measure(_) => NoMeasurement,
            Classic(a) if self.board.mark(a).is_some() => SquareTaken,
            Classic(_) => return Ok(action),
        })
    }

    fn is_move(&self, _: Action) -> bool {
        true
    }

    fn play(&mut self, action: Action, marks: &mut MarkCounter) -> Vec<Landing> {
        if let Action::Classic(square) = action {
            self.board.land(square, marks.take());
        }
        Vec::new()
    }

    fn take_back(&mut self, latest: Action, marks: &mut MarkCounter) -> bool {
        let Action::Classic(square) = latest else { return false };
        self.board.lift(square);
        marks.give_back();
        true
    }

    fn square_text(&self, square: Square) -> String {
        self.board.mark(square).map(|mark| mark.to_string()).unwrap_or_default()
    }
}
