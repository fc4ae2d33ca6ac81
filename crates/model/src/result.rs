use qttt_engine::{Player, Score};
use serde::{Deserialize, Serialize};

use crate::{BySide, Game, Side};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ending {
    /// What ended it.
    pub by: EndedBy,
    /// None for a draw.
    pub winner: Option<Side>,
    /// What each side earns.
    pub points: BySide<f64>,
    /// When, in milliseconds since 1970.
    pub at: u64,
}

/// The ways for a game to end. A loss on time or a ruling stands before any other, since the game
/// stops at its position. Of the others, the earlier in this list stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum EndedBy {
    /// A line, a full board, or a board on which no line can be made.
    Play,
    /// A player ran out of time. Actions that were made after that count for nothing.
    Time,
    /// Each player resigned before hearing that the other had, which is a draw.
    BothResigning,
    /// One player resigned.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// In an arena, a player never moved, or left the room.
    Forfeit,
    /// An arena ended before the game did, and nobody scores.
    Stopped,
}

impl Game {
    /// How the game ended, if it has.
    pub fn result(&self) -> Option<Ending> {
        let on_board = self.tree()[self.head].data.score;
        let ruling = self.facts_of(self.head).ruling;
        let (by, score) = match (on_board, ruling, self.seats.x.resigned, self.seats.o.resigned) {
            (Some(score), ..) => (EndedBy::Play, score),
            (None, Some(ruling), ..) => (ruling.by, ruling.winner.map_or(Score::Draw, won_by)),
            (None, ..) if self.is_timeout(self.head) => {
                (EndedBy::Time, won_by(self.tree()[self.head].data.to_act.other()))
            }
            (None, None, true, true) => (EndedBy::BothResigning, Score::Draw),
            (None, None, true, false) => (EndedBy::Resignation, Score::OWins),
            (None, None, false, true) => (EndedBy::Resignation, Score::XWins),
            (None, None, false, false) if self.is_draw_agreed() => {
                (EndedBy::Agreement, Score::Draw)
            }
            (None, None, false, false) => return None,
        };
        Some(Ending {
            by,
            winner: score.winner().map(Side::from),
            points: BySide { x: score.points(Player::X), o: score.points(Player::O) },
            at: self.facts.ended.unwrap_or(self.facts.changed),
        })
    }

    /// Whether it ended off the board, and so takes no more moves.
    pub(crate) fn is_called_off(&self) -> bool {
        self.result().is_some_and(|result| result.by != EndedBy::Play)
    }
}

fn won_by(side: Side) -> Score {
    match side {
        Side::X => Score::XWins,
        Side::O => Score::OWins,
    }
}
