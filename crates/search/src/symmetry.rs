//! The turns and reflections of a board.

use qttt_engine::{Action, Position, Setup, Square};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry {
    setup: Setup,
    /// One bit each for a left-right flip, a top-bottom flip and a transposition.
    flips: u8,
}

impl Symmetry {
    /// Every symmetry of the board, starting with the identity.
    pub(crate) fn all(setup: Setup) -> impl Iterator<Item = Self> {
        let count = if setup.width() == setup.height() { 8 } else { 4 };
        (0..count).map(move |flips| Self { setup, flips })
    }

    /// The symmetries that leave every mark where it is, starting with the identity. A wave position
    /// is given none, since its mirror image nearly always has other phases.
    pub(crate) fn of(position: &Position) -> Vec<Self> {
        if position.superposition().is_some() {
            return Vec::new();
        }
        let keeps_marks = |symmetry: &Self| {
            let keeps =
                |square| position.landed(square) == position.landed(symmetry.square(square));
            let mut moves = position.spooky_moves().iter().map(|m| m.squares);
            moves.all(|[a, b]| symmetry.action(Action::Spooky(a, b)) == Action::Spooky(a, b))
                && position.setup().squares().all(keeps)
        };
        Self::all(position.setup()).filter(keeps_marks).collect()
    }

    pub(crate) fn square(self, square: Square) -> Square {
        let (width, height) = (self.setup.width(), self.setup.height());
        let (row, column) = (square.index() / width, square.index() % width);
        let column = if self.flips & 1 == 0 { column } else { width - 1 - column };
        let row = if self.flips & 2 == 0 { row } else { height - 1 - row };
        let index = if self.flips & 4 == 0 { row * width + column } else { column * width + row };
        Square::from_index(index as u16)
    }

    pub(crate) fn action(self, action: Action) -> Action {
        match action {
            Action::Spooky(a, b) => Action::spooky(self.square(a), self.square(b)),
            Action::Collapse(square) => Action::Collapse(self.square(square)),
            Action::Classic(square) => Action::Classic(self.square(square)),
            Action::Measure(_) => action,
        }
    }
}

/// The one action that stands for all of an action's mirror images.
pub(crate) fn representative(symmetries: &[Symmetry], action: Action) -> Action {
    symmetries.iter().map(|symmetry| symmetry.action(action)).fold(action, Action::min)
}
