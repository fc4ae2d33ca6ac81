//! Why an action was a mistake.

use qttt_engine::{Action, Phase, Position};

use super::line::line_after;
use super::{Plan, PlanKind};
use crate::Value;
use crate::subsearch::Subsearches;
use crate::value::NOISE;

/// An action, and the value that it leads to.
pub(crate) type Rated = (Action, Value);

/// An action that gave up value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The action.
    pub action: Action,
    /// An action that keeps the value.
    pub better: Action,
    /// What `better` leads to.
    pub before: Value,
    /// What `action` leads to.
    pub after: Value,
    /// Why that is worse.
    pub reason: Reason,
    /// Best play after the action, as [`BestLine`](crate::BestLine) finds it.
    pub line: Vec<Action>,
    /// The same after `better`.
    pub better_line: Vec<Action>,
}

/// Why an action was a mistake. A plan is the opponent's, unless it is said to be the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The first move of the game is not the best, but leaves the player level or ahead. This is a tip and no more.
    Opening,
    /// The player chose a collapse that gives the opponent the game.
    LosingCollapse(Plan),
    /// The player closed a loop, and the opponent or the coin can collapse it to win.
    ClosedLoop(Plan),
    /// The opponent threatened to win at once, and still can.
    IgnoredThreat(Plan),
    /// The action lets the opponent win.
    Allowed(Plan),
    /// The player had this win of their own, and let it go.
    Missed(Plan),
    /// The player still wins, but the opponent now gets a line as well.
    SharedLine(Plan),
    /// The player loses anyway, but could have had this line of their own, for half a point.
    LostHalfPoint(Plan),
    /// The value fell, and nothing is forced that would explain it.
    Weaker,
}

impl Reason {
    /// A name for programs. `docs/coach.md` lists them.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::LosingCollapse(_) => "losing-collapse",
            Self::ClosedLoop(_) => "closed-loop",
            Self::IgnoredThreat(_) => "ignored-threat",
            Self::Allowed(plan) => match plan.kind {
                PlanKind::Collapse | PlanKind::Win => "allowed-win",
                PlanKind::Flip => "allowed-flip",
                PlanKind::Mix => "allowed-mix",
                PlanKind::Threat => "allowed-threat",
                PlanKind::Attack => "allowed-attack",
            },
            Self::Missed(plan) => match plan.kind {
                PlanKind::Collapse => "missed-collapse",
                PlanKind::Win => "missed-win",
                PlanKind::Flip => "missed-flip",
                PlanKind::Mix => "missed-mix",
                PlanKind::Threat => "missed-threat",
                PlanKind::Attack => "missed-attack",
            },
            Self::SharedLine(_) => "shared-line",
            Self::LostHalfPoint(_) => "lost-half-point",
            Self::Weaker => "weaker",
        }
    }

    /// The loop and the lines that it speaks of.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Opening | Self::Weaker => None,
            Self::LosingCollapse(plan)
            | Self::ClosedLoop(plan)
            | Self::IgnoredThreat(plan)
            | Self::Allowed(plan)
            | Self::Missed(plan)
            | Self::SharedLine(plan)
            | Self::LostHalfPoint(plan) => Some(plan),
        }
    }
}

/// Finds best play after a mistake and after a better action, with up to `nodes` for each, and from
/// those the reason.
pub(crate) async fn explain(
    searches: &Subsearches,
    position: &Position,
    played: Rated,
    better: Rated,
    nodes: i64,
) -> Mistake {
    let mut mistake = Mistake {
        action: played.0,
        better: better.0,
        before: better.1,
        after: played.1,
        reason: Reason::Weaker,
        line: line_after(searches, position, played, nodes).await,
        better_line: line_after(searches, position, better, nodes).await,
    };
    // Looking for threats takes about this long.
    searches.budget.spend(100 * position.setup().area() as i64).await;
    mistake.reason = reason_for(position, &mistake).unwrap_or(Reason::Weaker);
    mistake
}

fn reason_for(position: &Position, mistake: &Mistake) -> Option<Reason> {
    let Mistake { action, better, before, after, line, better_line, .. } = mistake;
    let (player, opponent) = (position.to_act(), position.to_act().opponent());
    let from_here = |first: &Action, rest: &[Action]| [&[*first], rest].concat();
    let (played, best) = (from_here(action, line), from_here(better, better_line));

    let holds = after.worth_to(player).is_some_and(|worth| worth > -NOISE);
    if position.next_mark().subscript() == 1 && holds {
        return Some(Reason::Opening);
    }
    if let Some(winner) = before.winner().filter(|&winner| after.winner() == Some(winner)) {
        return Some(match winner == player {
            true => Reason::SharedLine(Plan::at_the_end(position, &played, opponent)),
            false => Reason::LostHalfPoint(Plan::at_the_end(position, &best, player)),
        });
    }

    // A win that was there for the taking comes first. After that, what loses the game does.
    let missed = Plan::in_play(position, &best, player, before.winner() == Some(player));
    let is_at_hand = |plan: &Plan| matches!(plan.kind, PlanKind::Collapse | PlanKind::Win);
    let allowed = || allowed(position, mistake);
    match missed {
        Some(plan) if is_at_hand(&plan) => Some(Reason::Missed(plan)),
        _ => allowed().or(missed.map(Reason::Missed)),
    }
}

/// How the opponent wins after a mistake, if they do.
pub(super) fn allowed(
    position: &Position,
    Mistake { action, after, line, .. }: &Mistake,
) -> Option<Reason> {
    let opponent = position.to_act().opponent();
    if position.phase() == Phase::Collapsing
        && let Some(plan) = Plan::by_collapse(position, *action, opponent)
    {
        return Some(Reason::LosingCollapse(plan));
    }
    let next = position.after(*action).ok()?;
    let plan = Plan::in_play(&next, line, opponent, after.winner() == Some(opponent))?;
    let was_threatened = || {
        let is_same = |threat: &Plan| threat.first_move == plan.first_move;
        plan.collapse.is_none() && Plan::threats(position).iter().any(is_same)
    };
    Some(match plan.kind {
        PlanKind::Collapse => Reason::ClosedLoop(plan),
        PlanKind::Win if was_threatened() => Reason::IgnoredThreat(plan),
        _ => Reason::Allowed(plan),
    })
}
