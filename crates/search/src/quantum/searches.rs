//! The prover and the lookahead as their callers see them: in actions, and for a board of any size.
//!
//! Only the searches themselves are compiled for each width of [`Lines`], which keeps the page small.

use std::sync::Arc;

use qttt_engine::{Action, Position};

use super::chance::Solver;
use super::claim::Claim;
use super::lookahead::Lookahead;
use super::outlook::Outlook;
use super::prover::Prover;
use super::rating::Rating;
use super::sets::{ByLine, LINES_A_WORD, Lines};
use super::window::Window;
use crate::sliced::{Boxed, Fuel};
use crate::table::TranspositionTable;

/// The words that hold the lines of any board, of which there are 80 at most.
pub(super) const WIDEST: usize = 3;

pub(super) trait Prove: Send {
    /// Whether a claim holds after an action, or with none, in the position itself.
    fn holds(&mut self, action: Option<Action>, claim: Claim) -> Boxed<'_, bool>;
    /// Leaves the position for another unfinished one of the same board.
    fn move_to(&mut self, position: &Position);
}

pub(super) trait Estimate: Send {
    /// What an action is worth to the player who takes it.
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Rating>;
    /// The same at a glance, for several. A likely line counts for much.
    fn looks(&mut self, actions: &[Action]) -> Vec<Rating>;
    fn whole_outlook(&self) -> Outlook<WIDEST>;
    /// From now on, misjudges some lines and misses others. `salt` keeps its notes from other searches.
    fn misread(&mut self, taste: &ByLine<f32>, overlooked: Lines<WIDEST>, salt: u32);
}

pub(super) trait Solve: Send {
    /// The exact expected score of an action, for the player who takes it.
    fn rate_action(&mut self, action: Action, window: Window) -> Boxed<'_, Rating>;
}

pub(super) fn prover(
    position: &Position,
    table: &Arc<TranspositionTable>,
    fuel: &Fuel,
) -> Box<dyn Prove> {
    let (table, fuel) = (Arc::clone(table), fuel.clone());
    match is_narrow(position) {
        true => Box::new(Prover::<1>::new(position, table, fuel)),
        false => Box::new(Prover::<WIDEST>::new(position, table, fuel)),
    }
}

pub(super) fn lookahead(
    position: &Position,
    table: &Arc<TranspositionTable>,
    fuel: &Fuel,
) -> Box<dyn Estimate> {
    let (table, fuel) = (Arc::clone(table), fuel.clone());
    match is_narrow(position) {
        true => Box::new(Lookahead::<1>::new(position, table, fuel)),
        false => Box::new(Lookahead::<WIDEST>::new(position, table, fuel)),
    }
}

pub(super) fn solver(
    position: &Position,
    table: &Arc<TranspositionTable>,
    fuel: &Fuel,
) -> Box<dyn Solve> {
    let (table, fuel) = (Arc::clone(table), fuel.clone());
    match is_narrow(position) {
        true => Box::new(Solver::<1>::new(position, table, fuel)),
        false => Box::new(Solver::<WIDEST>::new(position, table, fuel)),
    }
}

fn is_narrow(position: &Position) -> bool {
    position.setup().lines().count() <= LINES_A_WORD
}
