use super::SpookyMove;
use crate::{Mark, Square};

/// One step of a collapse: a mark takes a square for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// The mark that lands.
    pub mark: Mark,
    /// The square that it takes.
    pub square: Square,
    /// Why it lands there.
    pub cause: LandingCause,
}

/// Why a mark lands where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandingCause {
    /// It closed the loop, and the chooser put it there.
    Chosen,
    /// An earlier step took its other square.
    PushedFrom(Square),
    /// One square was left, and the player to move took it automatically.
    LastSquare,
}

/// The steps that follow when `closing` lands in `square`, each after the step that causes it.
pub(crate) fn cascade(moves: &[SpookyMove], closing: SpookyMove, square: Square) -> Vec<Landing> {
    let mut landings = vec![Landing { mark: closing.mark, square, cause: LandingCause::Chosen }];
    let mut next = 0;
    while let Some(&Landing { square: taken, .. }) = landings.get(next) {
        for spooky in moves {
            if let Some(square) = spooky.other(taken)
                && landings.iter().all(|landing| landing.mark != spooky.mark)
            {
                let cause = LandingCause::PushedFrom(taken);
                landings.push(Landing { mark: spooky.mark, square, cause });
            }
        }
        next += 1;
    }
    landings
}
