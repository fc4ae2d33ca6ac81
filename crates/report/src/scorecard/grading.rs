//! The value that each action of a game gave up, wherever the values are exact.

use qttt_engine::{Game, Player, Position};
use qttt_search::{Engine, is_always_proven};

use crate::budget::{Watcher, finish};

/// Enough for the positions that a match on quantum 3x3 keeps coming back to.
const TABLE_BYTES: usize = 1 << 24;

/// Grades the games of one match. They share its table, on any number of threads.
#[derive(Debug)]
pub struct Grader {
    engine: Engine,
    first_chosen: usize,
}

/// One player's part in one game.
#[derive(Debug)]
pub struct GradedGame {
    pub(super) game: Game,
    pub(super) side: Player,
    /// How many actions the player chose.
    pub(super) actions: u32,
    /// How many of those came when the game was lost outright already. They could lose nothing, and
    /// to count them as perfect would favour whoever loses early.
    pub(super) hopeless: u32,
    /// The index and the loss of each of the rest that could be judged exactly.
    pub(super) losses: Vec<(usize, f64)>,
}

impl Grader {
    /// For games in which the players chose the actions from this index on.
    pub fn new(first_chosen: usize) -> Self {
        Self { engine: Engine::with_table_bytes(TABLE_BYTES).unwrap_or_default(), first_chosen }
    }

    /// Grades one side of a game. If that is unfinished, the side to act has forfeited it.
    pub fn grade(&self, game: &Game, side: Player, watcher: &mut dyn Watcher) -> GradedGame {
        let mut graded =
            GradedGame { game: game.clone(), side, actions: 0, hopeless: 0, losses: Vec::new() };
        let mut position = Position::new(game.position().setup());
        for (index, turn) in game.played().iter().enumerate() {
            let is_own = index >= self.first_chosen && turn.player == side && !turn.by_chance;
            let before = is_own.then(|| self.worth(&position, side, watcher)).flatten();
            position.play(turn.action).expect("it was played in this position");
            graded.actions += u32::from(is_own);
            if before == Some(-1.0) {
                graded.hopeless += 1;
            } else if let Some(before) = before
                && let Some(after) = self.worth(&position, side, watcher)
            {
                graded.losses.push((index, before - after));
            }
        }
        graded
    }

    /// No budget is involved, so which positions have a worth does not depend on the machine.
    fn worth(&self, position: &Position, side: Player, watcher: &mut dyn Watcher) -> Option<f64> {
        let mut solver = is_always_proven(position).then(|| self.engine.solver(position))?;
        finish(&mut solver, watcher);
        // Adding zero turns -0 into 0.
        solver.exact().map(|for_x| if side == Player::X { for_x } else { -for_x + 0.0 })
    }
}
