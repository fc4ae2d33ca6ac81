//! The turns and reflections of a board.

use std::collections::BTreeMap;

use qttt_engine::{Action, Position, Setup, Square, Variant, WaveBoard};

/// The legal actions, in sets that a turn or a reflection of the position maps onto each other. The
/// actions of one set have the same value. Each set is in order, and so are their first actions.
pub fn symmetry_classes(position: &Position) -> Vec<Vec<Action>> {
    let (symmetries, mut classes) = (Symmetry::of(position), BTreeMap::<_, Vec<_>>::new());
    for action in position.legal_actions() {
        let image = |symmetry: &Symmetry| position.canonical(symmetry.action(action)).ok();
        classes.entry(symmetries.iter().filter_map(image).min()).or_default().push(action);
    }
    classes.values_mut().for_each(|class| class.sort());
    classes.into_values().collect()
}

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

    /// The symmetries that leave every mark where it is, starting with the identity.
    pub(crate) fn of(position: &Position) -> Vec<Self> {
        let is_classic = position.setup().variant() == Variant::Classic;
        // Only the tie-break of a quantum game looks at a mark's subscript.
        let mark = |square| {
            position.landed(square).map(|it| (it.player(), Some(it).filter(|_| !is_classic)))
        };
        let keeps_marks = |symmetry: &Self| {
            if let Some(state) = position.superposition() {
                let mut terms = state.terms().iter();
                return terms.all(|(board, amplitude)| {
                    let mut terms = state.terms().iter();
                    terms.any(|(other, its)| its == amplitude && symmetry.maps(*board, *other))
                });
            }
            let keeps = |square| mark(square) == mark(symmetry.square(square));
            let mut moves = position.spooky_moves().iter().map(|m| m.squares);
            moves.all(|[a, b]| symmetry.action(Action::Spooky(a, b)) == Action::Spooky(a, b))
                && position.setup().squares().all(keeps)
        };
        Self::all(position.setup()).filter(keeps_marks).collect()
    }

    fn maps(self, board: WaveBoard, image: WaveBoard) -> bool {
        WaveBoard::squares().all(|square| board.mark(square) == image.mark(self.square(square)))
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
            // The order of a split's squares sets its phases.
            Action::Spooky(a, b) if self.setup.variant() == Variant::Wave => {
                Action::Spooky(self.square(a), self.square(b))
            }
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
