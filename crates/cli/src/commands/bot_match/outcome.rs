//! How one game of a match ended.

use qttt_engine::{Game, Player};
use qttt_report::GradedGame;
use qttt_search::Match;

use super::contestant::Contestant;
use crate::program::Fault;

pub(super) struct Outcome<'a> {
    /// From 0, as a [`Match`] counts.
    pub number: u32,
    pub contestants: [&'a Contestant; 2],
    pub game: Game,
    /// The first contestant's part in it.
    pub graded: GradedGame,
    /// Why the side to act lost, if the game is unfinished.
    pub forfeit: Option<Fault>,
}

impl Outcome<'_> {
    /// From 1, as people count, and so its line in the file of records.
    pub(super) fn ordinal(&self) -> u32 {
        self.number + 1
    }

    pub(super) fn contestant(&self, side: Player) -> &Contestant {
        self.contestants[usize::from(side != Match::first_side(self.number))]
    }

    pub(super) fn first_is_to_act(&self) -> bool {
        self.game.position().to_act() == Match::first_side(self.number)
    }

    pub(super) fn forfeit_message(&self) -> Option<String> {
        let (fault, game) = (self.forfeit.as_ref()?, &self.game);
        let side = game.position().to_act();
        let (ordinal, loser) = (self.ordinal(), self.contestant(side));
        Some(format!("game {ordinal}: {loser} forfeits as {side}: {fault}. Record: {game}"))
    }
}
