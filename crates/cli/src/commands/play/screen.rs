//! What the players are shown.

use qttt_engine::{Action, Game, Phase, Position, Setup, Turn, Variant};

use qttt_report::{diagram, status, verdict};

/// The two outcomes of a collapse stand side by side if they fit in this many columns.
const SCREEN_WIDTH: usize = 80;
const GUTTER: usize = 4;

const QUANTUM_HELP: &str = "
A move puts a spooky mark (x1, o2) in two squares. When moves form a loop, the
player who did not close it chooses how it collapses, and then moves. Only
landed marks (X1, O2) make lines. If both players get one, the older line wins.

  1-9 or 1 9   move in squares 1 and 9
  @4 or 4      land the move that closed a loop in square 4";

const CHANCE_HELP: &str = "
A move puts a spooky mark (x1, o2) in two squares. When moves form a loop, a coin
picks how it collapses, and the player who did not close it moves. Only landed
marks (X1, O2) make lines. If both players get one, the older line wins.

  1-9 or 1 9   move in squares 1 and 9";

const WAVE_HELP: &str = "
The position is many boards at once, each with an amplitude. When no square is
empty on all of them, or all hold a line, a measurement picks one by its chance.

  5            put a mark in square 5, which must be free
  5-6 or 5 6   split a mark between 5 and 6. From level q2, 6 need not be free
  5-6          at level q3, if neither is free: mix them, and then move";

const CLASSIC_HELP: &str = "
A move takes one empty square. The first line wins.

  4            move in square 4";

const COMMANDS: &str = "
  undo         take back your last action
  board        show the board again
  help         show this
  quit         stop, and print the record";

pub(super) fn help(setup: Setup) -> String {
    let rules = match setup.variant() {
        Variant::Quantum if setup.has_chance() => CHANCE_HELP,
        Variant::Quantum => QUANTUM_HELP,
        Variant::Classic => CLASSIC_HELP,
        Variant::Wave => WAVE_HELP,
    };
    format!("{rules}{COMMANDS}\n")
}

/// What can be typed now, with a legal example.
pub(super) fn advice(position: &Position) -> String {
    match (position.phase(), position.legal_actions().as_slice()) {
        (Phase::Collapsing, [a, b]) => format!("Type {a} or {b}, or help."),
        (_, [example, ..]) => format!("Type a move such as {example}, or help."),
        (_, []) => "The game is over.".to_owned(),
    }
}

/// An action, and every mark that it landed.
pub(super) fn turn(turn: &Turn) -> String {
    let Turn { player, action, cascade, .. } = turn;
    match action {
        Action::Measure(board) => return format!("The measurement finds {board}."),
        Action::Collapse(_) => {}
        _ if turn.mark.is_none() => return format!("{player} mixes {action}."),
        _ => return format!("{player} plays {action}."),
    }
    let landings: Vec<_> =
        cascade.iter().map(|step| format!("{} in {}", step.mark, step.square)).collect();
    match turn.by_chance {
        true => format!("The coin picks {action}: {}.", landings.join(", ")),
        false => format!("{player} chooses {action}: {}.", landings.join(", ")),
    }
}

/// The board, both outcomes of a collapse if one is due, and who is to act.
pub(super) fn position(game: &Game) -> String {
    let position = game.position();
    let mut text = diagram::draw_numbered(position);
    if let Some(pending) = position.pending_loop()
        && let [Some(a), Some(b)] =
            pending.closing.squares.map(|square| outcome(position, Action::Collapse(square)))
    {
        text += &format!("\n\n{}\n", beside(&a, &b));
    }
    format!("{text}\n{}", status::describe(game))
}

/// The board that an action would lead to, under a heading that tells if it ends the game.
fn outcome(position: &Position, action: Action) -> Option<String> {
    let after = position.after(action).ok()?;
    let result = after.score().map(|score| format!(" {}", verdict::outcome(score)));
    Some(format!("After {action}:{}\n{}", result.unwrap_or_default(), diagram::draw(&after)))
}

/// Two drawings side by side, or one above the other if they are too wide.
fn beside(left: &str, right: &str) -> String {
    let width = |drawing: &str| drawing.lines().map(str::len).max().unwrap_or(0);
    let indent = width(left) + GUTTER;
    if indent + width(right) > SCREEN_WIDTH {
        return format!("{left}\n\n{right}");
    }
    // Both outcomes land the same marks and leave the same spooky ones, so they are equally tall.
    let lines = left.lines().zip(right.lines()).map(|(a, b)| format!("{a:indent$}{b}"));
    lines.collect::<Vec<_>>().join("\n")
}
