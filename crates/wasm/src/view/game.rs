use qttt_engine::{self as engine, Action, Position};
use serde::Serialize;
use tsify::Tsify;

use super::result::GameResult;
use super::turn::Landing;
use super::{Mark, Player, TurnView, WaveView};

/// A game as it stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    setup: Setup,
    /// The canonical record of the actions played.
    record: String,
    /// The number of actions played.
    played: usize,
    /// The actions that can be redone, next first.
    undone: Vec<String>,
    phase: Phase,
    /// The mark that the next move makes. Its player is the one to move or to choose.
    next_mark: Mark,
    /// Whose action is next. If chance picks it, that is the opponent of who acted last.
    to_act: Player,
    waits_for_chance: bool,
    /// The mark that is certain in each square, in reading order.
    landed: Vec<Option<Mark>>,
    /// The moves that have not collapsed, oldest first.
    spooky: Vec<SpookyMove>,
    r#loop: Option<Loop>,
    wave: Option<WaveView>,
    result: Option<GameResult>,
    /// Whether every line holds both players' marks.
    dead: bool,
    last_turn: Option<TurnView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    #[tsify(type = r#""quantum" | "classic" | "wave""#)]
    variant: String,
    width: usize,
    height: usize,
    line_length: usize,
    /// Whether chance picks some actions: a coin the collapses, or a measurement a board.
    chance: bool,
    /// The level of a wave game, from 1 to 3.
    level: Option<usize>,
    /// The record of a new game with this setup.
    record: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Placing,
    Collapsing,
    Measuring,
    Over,
}

#[derive(Serialize, Tsify)]
pub struct SpookyMove {
    mark: Mark,
    squares: [usize; 2],
    /// Its part in the pending collapse, if it has one.
    role: Option<LoopRole>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LoopRole {
    Loop,
    Hanging,
}

/// A loop that waits to be collapsed.
#[derive(Serialize, Tsify)]
pub struct Loop {
    closing: Mark,
    outcomes: Vec<Outcome>,
}

/// One of the two ways to collapse a loop.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    action: String,
    /// Where the closing move lands.
    square: usize,
    cascade: Vec<Landing>,
    result: Option<GameResult>,
}

impl GameView {
    pub(crate) fn of(game: &engine::Game) -> Self {
        let position = game.position();
        let pending = position.pending_loop();
        Self {
            setup: position.setup().into(),
            record: game.to_string(),
            played: game.played().len(),
            undone: game.undone().iter().map(|turn| turn.action.to_string()).collect(),
            phase: match position.phase() {
                engine::Phase::Placing => Phase::Placing,
                engine::Phase::Collapsing => Phase::Collapsing,
                engine::Phase::Measuring => Phase::Measuring,
                engine::Phase::Over => Phase::Over,
            },
            next_mark: position.next_mark().into(),
            to_act: game.next_player().into(),
            waits_for_chance: position.waits_for_chance(),
            landed: position
                .setup()
                .squares()
                .map(|at| Some(position.landed(at)?.into()))
                .collect(),
            spooky: (position.spooky_moves().iter())
                .map(|spooky| SpookyMove::of(spooky, pending.as_ref()))
                .collect(),
            r#loop: pending.map(|engine::Loop { closing, .. }| Loop {
                closing: closing.mark.into(),
                outcomes: closing
                    .squares
                    .iter()
                    .filter_map(|&at| Outcome::of(position, at))
                    .collect(),
            }),
            wave: WaveView::of(game),
            result: GameResult::of(position),
            dead: position.is_dead(),
            last_turn: game.played().last().map(TurnView::from),
        }
    }
}

impl From<engine::Setup> for Setup {
    fn from(setup: engine::Setup) -> Self {
        Self {
            variant: setup.variant().to_string(),
            width: setup.width(),
            height: setup.height(),
            line_length: setup.line_length(),
            chance: setup.has_chance(),
            level: setup.wave_level().map(engine::WaveLevel::number),
            record: format!("{setup}:"),
        }
    }
}

impl SpookyMove {
    pub(super) fn of(spooky: &engine::SpookyMove, pending: Option<&engine::Loop>) -> Self {
        let role = match pending {
            Some(pending) if pending.moves.contains(spooky) => Some(LoopRole::Loop),
            Some(pending) if pending.hanging.contains(spooky) => Some(LoopRole::Hanging),
            _ => None,
        };
        Self { mark: spooky.mark.into(), squares: spooky.squares.map(engine::Square::number), role }
    }
}

impl Outcome {
    fn of(position: &Position, square: engine::Square) -> Option<Self> {
        let action = Action::Collapse(square);
        let mut after = position.clone();
        let cascade = after.play(action).ok()?;
        Some(Self {
            action: action.to_string(),
            square: square.number(),
            cascade: cascade.iter().map(Landing::from).collect(),
            result: GameResult::of(&after),
        })
    }
}
