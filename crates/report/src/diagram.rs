//! Draws a board in ASCII.

use std::cmp::Reverse;

use qttt_engine::{Player, Position, Square, Superposition, Variant};

/// Spooky marks wrap after this many, so that a crowded square grows down and not across.
const MARKS_PER_LINE: usize = 3;

/// The likeliest boards of a wave game are listed, up to this many.
const MAX_BOARDS: usize = 8;

/// The board, with the marks of completed lines in brackets.
pub fn draw(position: &Position) -> String {
    lay_out(position, |square| cell(position, square))
}

/// As [`draw`], for choosing a square: empty classic squares show their numbers too.
pub fn draw_numbered(position: &Position) -> String {
    lay_out(position, |square| match (position.setup().variant(), position.landed(square)) {
        (Variant::Classic, None) => vec![square.to_string()],
        _ => cell(position, square),
    })
}

fn lay_out(position: &Position, cell: impl Fn(Square) -> Cell) -> String {
    let cells: Vec<_> = position.setup().squares().map(cell).collect();
    let widest = cells.iter().flatten().map(String::len).max().unwrap_or(0);
    let rows = cells.chunks(position.setup().width());
    let board = match position.setup().variant() {
        Variant::Quantum | Variant::Wave => boxed(rows, widest.max("x1 o2 x3".len())),
        Variant::Classic => compact(rows, widest),
    };
    board + &position.superposition().map(boards).unwrap_or_default()
}

/// The lines of text in one square.
type Cell = Vec<String>;

/// Whether a square is on a completed line.
pub(crate) fn wins(position: &Position, square: Square) -> bool {
    position.lines().iter().any(|won| won.line.squares().any(|other| other == square))
}

fn cell(position: &Position, square: Square) -> Cell {
    let wins = wins(position, square);
    let text = position.square_text(square);
    let marks: Vec<_> = text.split_whitespace().collect();
    let lines: Cell = match position.superposition().filter(|_| text == "?") {
        Some(state) => odds(state, square).into_iter().map(|(_, line)| line).collect(),
        None => marks.chunks(MARKS_PER_LINE).map(|marks| marks.join(" ")).collect(),
    };
    lines.into_iter().map(|line| if wins { format!("[{line}]") } else { line }).collect()
}

/// A line for each player whose mark may be in a square.
pub(crate) fn odds(state: &Superposition, square: Square) -> Vec<(Player, String)> {
    let chances = [Player::X, Player::O].map(|player| (player, state.chance_of(square, player)));
    let possible = chances.into_iter().filter(|&(_, chance)| chance > 0.0);
    possible.map(|(player, chance)| (player, format!("{player} {}", percent(chance)))).collect()
}

/// The likeliest boards of a superposition, each on a new line. One board needs no list.
fn boards(state: &Superposition) -> String {
    let mut terms = state.terms().to_vec();
    terms.sort_by_key(|(_, amplitude)| Reverse(amplitude.weight()));
    let mut text = String::new();
    for (board, amplitude) in terms.iter().take(MAX_BOARDS).filter(|_| terms.len() > 1) {
        let ([re, im], chance) = (amplitude.parts(), percent(amplitude.chance()));
        text += &format!("\n{board} {chance:>6}  {re}{im:+}i");
    }
    if terms.len() > MAX_BOARDS {
        text += &format!("\nand {} more", terms.len() - MAX_BOARDS);
    }
    text
}

/// A chance to one decimal place. One that is only nearly 0 or 1 is not rounded to it.
fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() / 10.0 {
        0.0 => "<0.1%".into(),
        100.0 => ">99.9%".into(),
        rounded => format!("{rounded}%"),
    }
}

/// A box for each square, with the square's number on its top edge.
fn boxed<'a>(rows: impl Iterator<Item = &'a [Cell]>, width: usize) -> String {
    let mut text = String::new();
    let mut numbers = 1..;
    let mut columns = 0;
    for row in rows {
        columns = row.len();
        text.extend(numbers.by_ref().take(columns).map(|number| format!("+-{number:-<width$}-")));
        text += "+\n";
        for at in 0..row.iter().map(Vec::len).fold(1, usize::max) {
            let lines = row.iter().map(|cell| cell.get(at).map_or("", String::as_str));
            text.extend(lines.map(|line| format!("| {line:^width$} ")));
            text += "|\n";
        }
    }
    text + &format!("+-{:-<width$}-", "").repeat(columns) + "+"
}

/// A line for each row and a dot for an empty square, since classic boards can be large.
fn compact<'a>(rows: impl Iterator<Item = &'a [Cell]>, width: usize) -> String {
    let pad = |cell: &Cell| format!(" {:^width$}", cell.first().map_or(".", String::as_str));
    let line = |row: &[Cell]| row.iter().map(pad).collect::<String>().trim_end().to_owned();
    rows.map(line).collect::<Vec<_>>().join("\n")
}
