//! The coach's findings. `qttt_search` describes each kind.

use qttt_engine::{Action, Square};
use qttt_search as search;
use serde::Serialize;
use tsify::Tsify;

use super::value::Value;
use crate::view::Player;

/// An action that gave up value.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    action: String,
    better: String,
    /// What the better action leads to.
    before: Option<Value>,
    after: Option<Value>,
    reason: Reason,
    /// Best play after the action.
    line: Vec<String>,
    better_line: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "plan", rename_all = "camelCase")]
pub enum Reason {
    Opening,
    LosingCollapse(Plan),
    ClosedLoop(Plan),
    IgnoredThreat(Plan),
    Allowed(Plan),
    Missed(Plan),
    SharedLine(Plan),
    LostHalfPoint(Plan),
    Weaker,
}

/// What to look for in a position.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "plan", rename_all = "camelCase")]
pub enum Idea {
    Win(Plan),
    Defend(Plan),
    Avoid(Plan),
    Quiet,
}

/// How a player gets a line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    player: Player,
    kind: PlanKind,
    collapse: Option<String>,
    first_move: Option<String>,
    loop_squares: Vec<usize>,
    /// The squares of each.
    lines: Vec<Vec<usize>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlanKind {
    Collapse,
    Win,
    Flip,
    Mix,
    Threat,
    Attack,
}

impl From<search::Mistake> for Mistake {
    fn from(mistake: search::Mistake) -> Self {
        let texts = |line: &[Action]| line.iter().map(Action::to_string).collect();
        Self {
            action: mistake.action.to_string(),
            better: mistake.better.to_string(),
            before: Value::new(mistake.before),
            after: Value::new(mistake.after),
            line: texts(&mistake.line),
            better_line: texts(&mistake.better_line),
            reason: mistake.reason.into(),
        }
    }
}

impl From<search::Reason> for Reason {
    fn from(reason: search::Reason) -> Self {
        match reason {
            search::Reason::Opening => Self::Opening,
            search::Reason::LosingCollapse(plan) => Self::LosingCollapse(plan.into()),
            search::Reason::ClosedLoop(plan) => Self::ClosedLoop(plan.into()),
            search::Reason::IgnoredThreat(plan) => Self::IgnoredThreat(plan.into()),
            search::Reason::Allowed(plan) => Self::Allowed(plan.into()),
            search::Reason::Missed(plan) => Self::Missed(plan.into()),
            search::Reason::SharedLine(plan) => Self::SharedLine(plan.into()),
            search::Reason::LostHalfPoint(plan) => Self::LostHalfPoint(plan.into()),
            search::Reason::Weaker => Self::Weaker,
        }
    }
}

impl From<search::Idea> for Idea {
    fn from(idea: search::Idea) -> Self {
        match idea {
            search::Idea::Win(plan) => Self::Win(plan.into()),
            search::Idea::Defend(plan) => Self::Defend(plan.into()),
            search::Idea::Avoid(plan) => Self::Avoid(plan.into()),
            search::Idea::Quiet => Self::Quiet,
        }
    }
}

impl From<search::Plan> for Plan {
    fn from(plan: search::Plan) -> Self {
        Self {
            player: plan.player.into(),
            kind: match plan.kind {
                search::PlanKind::Collapse => PlanKind::Collapse,
                search::PlanKind::Win => PlanKind::Win,
                search::PlanKind::Flip => PlanKind::Flip,
                search::PlanKind::Mix => PlanKind::Mix,
                search::PlanKind::Threat => PlanKind::Threat,
                search::PlanKind::Attack => PlanKind::Attack,
            },
            collapse: plan.collapse.as_ref().map(Action::to_string),
            first_move: plan.first_move.as_ref().map(Action::to_string),
            loop_squares: plan.loop_squares.into_iter().map(Square::number).collect(),
            lines: plan.lines.iter().map(|it| it.squares().map(Square::number).collect()).collect(),
        }
    }
}
