//! Goff's rules: spooky moves, how they entangle, and how a loop of them collapses.

mod cascade;
mod entanglement;
mod groups;

pub(crate) use cascade::cascade;
pub use cascade::{Landing, LandingCause};
pub(crate) use entanglement::Entanglement;
pub use entanglement::{Loop, SpookyMove};

use super::Rules;
use crate::board::Board;
use crate::mark::MarkCounter;
use crate::{Action, IllegalAction, Phase, Setup, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quantum {
    board: Board,
    entanglement: Entanglement,
}

impl Quantum {
    pub(super) fn new(setup: Setup) -> Self {
        Self { board: Board::new(setup), entanglement: Entanglement::default() }
    }

    pub(crate) fn entanglement(&self) -> &Entanglement {
        &self.entanglement
    }

    fn collapse(&mut self, square: Square, marks: &mut MarkCounter) -> Vec<Landing> {
        let mut landings = self.entanglement.collapse(square);
        for landing in &landings {
            self.board.land(landing.square, landing.mark);
        }
        let one_left = self.board.open_count() == 1 && self.lines().is_empty();
        if let Some(square) = one_left.then(|| self.board.open_squares().next()).flatten() {
            let mark = marks.take();
            self.board.land(square, mark);
            landings.push(Landing { mark, square, cause: LandingCause::LastSquare });
        }
        landings
    }
}

impl Rules for Quantum {
    fn board(&self) -> &Board {
        &self.board
    }

    fn interruption(&self) -> Option<Phase> {
        self.entanglement.closing().map(|_| Phase::Collapsing)
    }

    fn odds(&self) -> Vec<(Action, u32)> {
        let closing = self.entanglement.closing().filter(|_| self.board.setup().has_chance());
        let landings = closing.into_iter().flat_map(|closing| closing.squares);
        landings.map(|square| (Action::Collapse(square), 1)).collect()
    }

    fn legal_actions(&self) -> Vec<Action> {
        if let Some(closing) = self.entanglement.closing() {
            return closing.squares.map(Action::Collapse).to_vec();
        }
        let open: Vec<Square> = self.board.open_squares().collect();
        let mut actions = Vec::with_capacity(open.len().pow(2) / 2);
        for (at, &a) in open.iter().enumerate() {
            actions.extend(open[at + 1..].iter().map(|&b| Action::Spooky(a, b)));
        }
        actions
    }

    fn check(&self, action: Action) -> Result<Action, IllegalAction> {
        use {Action::*, IllegalAction::*};
        let taken = |square| self.board.mark(square).is_some();
        Err(match (action, self.entanglement.closing()) {
            (Classic(_), _) => NeedsTwoSquares,
            (Measure(_), _) => NoMeasurement,
            (Spooky(a, _) | Spooky(_, a) | Collapse(a), _) if !self.board.contains(a) => {
                NoSuchSquare
            }
            (Spooky(..), Some(_)) => CollapsePending,
            (Spooky(a, b), _) if a == b => SameSquare,
            (Spooky(a, b), _) if taken(a) || taken(b) => SquareCollapsed,
            (Spooky(a, b), _) => return Ok(Action::spooky(a, b)),
            (Collapse(_), None) => NoLoop,
            (Collapse(a), Some(closing)) if !closing.squares.contains(&a) => NotClosingSquare,
            (Collapse(_), _) => return Ok(action),
        })
    }

    fn is_move(&self, action: Action) -> bool {
        matches!(action, Action::Spooky(..))
    }

    fn play(&mut self, action: Action, marks: &mut MarkCounter) -> Vec<Landing> {
        match action {
            Action::Collapse(square) => return self.collapse(square, marks),
            Action::Spooky(a, b) => {
                self.entanglement.add(SpookyMove { mark: marks.take(), squares: [a, b] });
            }
            Action::Classic(_) | Action::Measure(_) => {}
        }
        Vec::new()
    }

    fn square_text(&self, square: Square) -> String {
        let spooky = self.entanglement.moves().iter().filter(|it| it.squares.contains(&square));
        let spooky = spooky.map(|spooky| spooky.mark.to_string().to_ascii_lowercase());
        let landed = self.board.mark(square).map(|mark| mark.to_string());
        landed.into_iter().chain(spooky).collect::<Vec<_>>().join(" ")
    }
}
