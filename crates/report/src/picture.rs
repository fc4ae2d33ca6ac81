//! Draws a board in SVG, in the page's colours.

use qttt_engine::{Mark, Player, Position, Score, Square, Variant};

use crate::diagram;

/// A square's side, in the picture's own units.
const SIDE: f64 = 100.0;
/// In pixels, however many squares there are.
const WIDEST: f64 = 640.0;
/// A square smaller than this many pixels has no room for its number.
const NUMBERED_PIXELS: f64 = 24.0;

const BACKGROUND: &str = "#101118";
const TILE: &str = "#222831";
const NUMBER: &str = "#a5afbe";
const LOOP: &str = "#c9a6ff";
const WIN: &str = "#63e06f";

type Point = (f64, f64);

/// The board, with a line between the two halves of each spooky mark.
pub fn draw(position: &Position) -> String {
    let setup = position.setup();
    let [width, height] = size(position);
    let scale = (WIDEST / width.max(height)).min(1.0);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" role="img"><title>{setup}</title><rect width="{width}" height="{height}" rx="10" fill="{BACKGROUND}"/>"#,
        width * scale,
        height * scale,
    );
    svg.extend(setup.squares().map(|it| tile(position, it, SIDE * scale >= NUMBERED_PIXELS)));
    svg += &spooky_marks(position);
    svg.extend(setup.squares().map(|square| contents(position, square)));
    svg + "</svg>"
}

fn size(position: &Position) -> [f64; 2] {
    [position.setup().width(), position.setup().height()].map(|squares| squares as f64 * SIDE)
}

fn colour(player: Player) -> &'static str {
    if player == Player::X { "#2ee0e8" } else { "#ff8a5c" }
}

/// The point that is so far across and down a square, as shares of its side.
fn point(position: &Position, square: Square, (across, down): Point) -> Point {
    let width = position.setup().width();
    let [column, row] = [square.index() % width, square.index() / width].map(|it| it as f64);
    ((column + across) * SIDE, (row + down) * SIDE)
}

/// Text that is centred on a point.
fn text((x, y): Point, size: f64, fill: &str, text: &str) -> String {
    let baseline = y + 0.35 * size;
    format!(
        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{fill}">{text}</text>"#
    )
}

fn with_subscript(letter: &str, mark: Mark) -> String {
    format!(r#"{letter}<tspan font-size="60%" dy="0.3em">{}</tspan>"#, mark.subscript())
}

fn tile(position: &Position, square: Square, is_numbered: bool) -> String {
    let (x, y) = point(position, square, (0.04, 0.04));
    let owner = position.landed(square).map(Mark::player);
    let edge = match diagram::wins(position, square) {
        true if owner == position.score().and_then(Score::winner) => WIN,
        // The line that lost the tie-break, or either of a drawn wave game.
        true => NUMBER,
        false => "none",
    };
    let mut svg = format!(
        r#"<rect x="{x:.0}" y="{y:.0}" width="92" height="92" rx="8" fill="{TILE}" stroke="{edge}" stroke-width="4"/>"#
    );
    if is_numbered {
        svg += &text(point(position, square, (0.17, 0.14)), 12.0, NUMBER, &square.to_string());
    }
    svg
}

/// A square's landed mark, or in a wave game its odds.
fn contents(position: &Position, square: Square) -> String {
    let Some(mark) = position.landed(square) else {
        let odds = position.superposition().map(|state| diagram::odds(state, square));
        let line = |(player, odds): (Player, String)| {
            let down = if player == Player::X { 0.42 } else { 0.68 };
            text(point(position, square, (0.5, down)), 19.0, colour(player), &odds)
        };
        return odds.into_iter().flatten().map(line).collect();
    };
    let letter = mark.player().to_string();
    let is_quantum = position.setup().variant() == Variant::Quantum;
    let label = if is_quantum { with_subscript(&letter, mark) } else { letter };
    text(point(position, square, (0.5, 0.52)), 54.0, colour(mark.player()), &label)
}

fn spooky_marks(position: &Position) -> String {
    let on_loop = position.pending_loop().map(|it| (it.closing, it.moves));
    let (mut links, mut marks) = (String::new(), String::new());
    for spooky in position.spooky_moves() {
        let player = spooky.mark.player();
        let halves = spooky.squares.map(|square| place_of(position, spooky.mark, square));
        let [((x1, y1), _), ((x2, y2), _)] = halves;
        let is_on_loop =
            on_loop.as_ref().is_some_and(|it| it.0 == *spooky || it.1.contains(spooky));
        let (stroke, thickness) = if is_on_loop { (LOOP, 3.5) } else { (colour(player), 1.5) };
        // A curve keeps apart the links that run between the same two squares.
        let bend = if player == Player::X { 0.18 } else { -0.18 };
        let (x, y) = ((x1 + x2) / 2.0 + bend * (y2 - y1), (y1 + y2) / 2.0 - bend * (x2 - x1));
        let [width, height] = size(position);
        let (x, y) = (x.clamp(0.0, width), y.clamp(0.0, height));
        links += &format!(
            r#"<path d="M{x1:.1} {y1:.1}Q{x:.1} {y:.1} {x2:.1} {y2:.1}" fill="none" stroke="{stroke}" stroke-width="{thickness}" opacity="0.7"/>"#
        );
        let label = with_subscript(&player.to_string().to_lowercase(), spooky.mark);
        for ((x, y), size) in halves {
            let radius = 0.62 * size;
            marks += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{TILE}"/>"#);
            marks += &text((x, y - 0.1 * size), size, colour(player), &label);
        }
    }
    links + &marks
}

/// Where one half of a spooky mark stands among the others of its square, and its size.
fn place_of(position: &Position, mark: Mark, square: Square) -> (Point, f64) {
    let sharers = position.spooky_moves().iter().filter(|it| it.squares.contains(&square));
    let (count, place) =
        (sharers.clone().count(), sharers.take_while(|it| it.mark != mark).count());
    let columns = (count - 1).isqrt() + 1;
    let share = |at: usize, of: usize| (at as f64 + 0.5) / of as f64;
    let across = 0.1 + 0.8 * share(place % columns, columns);
    let down = 0.2 + 0.72 * share(place / columns, count.div_ceil(columns));
    (point(position, square, (across, down)), 56.0 / columns.max(2) as f64)
}
