use qttt_engine::{self as engine, Position, Square};
use serde::Serialize;
use tsify::Tsify;

use super::Player;

/// How a game ended.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    /// X's points less O's.
    score: f64,
    winner: Option<Player>,
    points: Points,
    lines: Vec<Line>,
    /// Present when both players have a line.
    tie_break: Option<TieBreak>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
pub struct Points {
    x: f64,
    o: f64,
}

/// The age of each player's oldest line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
pub struct TieBreak {
    x: u16,
    o: u16,
}

#[derive(Serialize, Tsify)]
pub struct Line {
    player: Player,
    squares: Vec<usize>,
    /// Its largest subscript.
    age: u16,
}

impl From<&engine::CompletedLine> for Line {
    fn from(won: &engine::CompletedLine) -> Self {
        Self {
            player: won.latest.player().into(),
            squares: won.line.squares().map(Square::number).collect(),
            age: won.latest.subscript(),
        }
    }
}

impl GameResult {
    pub(crate) fn of(position: &Position) -> Option<Self> {
        use engine::Player::{O, X};
        let score = position.score()?;
        let ages = position.line_age(X).zip(position.line_age(O));
        Some(Self {
            score: score.margin(),
            winner: score.winner().map(Player::from),
            points: Points { x: score.points(X), o: score.points(O) },
            lines: position.lines().iter().map(Line::from).collect(),
            tie_break: ages.map(|(x, o)| TieBreak { x, o }),
        })
    }
}
