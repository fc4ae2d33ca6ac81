//! Says in words why an action was a mistake.

use qttt_search::{Plan, PlanKind, Reason};

/// One or two sentences on a mistake.
pub fn sentence(reason: &Reason) -> String {
    let Some(plan) = reason.plan() else {
        return match reason {
            Reason::Opening => "A tip: this opening will do, but another is stronger.",
            _ => "This gives up ground, though nothing is forced at once.",
        }
        .to_owned();
    };
    let (player, lines) = (plan.player, lines(plan));
    match reason {
        Reason::LosingCollapse(_) => format!("This collapse gives {player} {lines}."),
        Reason::ClosedLoop(_) => {
            format!("This closes a loop, and a collapse gives {player} {lines}.")
        }
        Reason::IgnoredThreat(_) => format!("This leaves a threat: {player} can {}.", way(plan)),
        Reason::Missed(_) => format!("This misses a win: {player} could {}.", way(plan)),
        Reason::SharedLine(_) => format!("This still wins, but {player} gets {lines} as well."),
        Reason::LostHalfPoint(_) => {
            format!("The game was lost, but {player} could have had {lines}, for half a point.")
        }
        _ => format!("This lets {player} {}.", way(plan)),
    }
}

/// What a plan does, after "can".
fn way(plan: &Plan) -> String {
    let actions = plan.collapse.iter().chain(&plan.first_move).map(ToString::to_string);
    let start = match Vec::from_iter(actions).join(" ") {
        actions if actions.is_empty() => String::new(),
        actions => format!("play {actions} and "),
    };
    let lines = lines(plan);
    match plan.kind {
        PlanKind::Win if !plan.loop_squares.is_empty() => {
            format!("{start}close a loop. Both collapses make {lines}")
        }
        PlanKind::Collapse | PlanKind::Win => format!("{start}make {lines}"),
        PlanKind::Flip => format!("{start}close a loop. One side of the coin makes {lines}"),
        PlanKind::Mix => format!("{start}win by interference. Best play ends in {lines}"),
        PlanKind::Threat => format!("{start}threaten {lines}. No reply saves the game"),
        PlanKind::Attack => format!("{start}force a win. Best play ends in {lines}"),
    }
}

fn lines(plan: &Plan) -> String {
    let names = plan.lines.iter().map(|line| {
        let squares = Vec::from_iter(line.squares().map(|square| square.to_string()));
        format!("the line {}", squares.join(" "))
    });
    if plan.lines.is_empty() { "a line".to_owned() } else { Vec::from_iter(names).join(" or ") }
}
