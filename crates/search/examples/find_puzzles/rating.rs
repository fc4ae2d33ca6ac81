//! What makes a position a puzzle. The tests use this too.

use qttt_engine::{Action, Game, Phase, Player, Position, Score, Square};
use qttt_search::Theme;

use crate::plain::{after_actions, wins_within};

const MAX_RIGHT: usize = 3;
/// For each right turn there are at least this many in all.
const LEAST_ODDS: usize = 7;
const LONGEST_WIN: usize = 3;

/// Ratings are ordered by difficulty: the moves to foresee, then how rare the answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub moves: usize,
    odds: usize,
    pub theme: Theme,
}

/// Rates a position, if few of its many turns keep a win or a draw that is near enough to see.
pub fn rate(position: &Position, value: impl Fn(&Position) -> Option<Score>) -> Option<Rating> {
    let (player, score) = (position.to_act(), value(position)?);
    if score.winner() == Some(player.opponent()) {
        return None;
    }
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for after in after_turns(position) {
        if value(&after)?.winner() == score.winner() { &mut right } else { &mut wrong }.push(after);
        if right.len() > MAX_RIGHT {
            return None;
        }
    }
    let odds = (right.len() + wrong.len()).checked_div(right.len())?;
    if odds < LEAST_ODDS {
        return None;
    }
    let placing = position.phase() == Phase::Placing;
    if score == Score::Draw {
        let refutations =
            wrong.iter().filter(|_| placing).map(|it| moves_to_win(it, player.opponent()));
        let moves = 1 + refutations.collect::<Option<Vec<_>>>()?.into_iter().max()?;
        return Some(Rating { moves, odds, theme: Theme::SaveTheDraw });
    }
    // Every right answer is accepted, so all must be as quick as the theme says.
    let moves = 1 + moves_to_win(&right[0], player)?;
    if right[1..].iter().any(|after| moves_to_win(after, player) != Some(moves - 1)) {
        return None;
    }
    let theme = match moves {
        _ if !placing => is_a_real_choice(position, &value).then_some(Theme::PickTheCollapse)?,
        _ if score == Score::tie_break_win(player) => Theme::WinOnTheTieBreak,
        1 => right.iter().all(ends_at_once).then_some(Theme::WinNow)?,
        2 => Theme::WinInTwo,
        _ => Theme::WinInThree,
    };
    Some(Rating { moves, odds, theme })
}

fn ends_at_once(position: &Position) -> bool {
    position.phase() == Phase::Collapsing
        && after_actions(position).all(|end| end.score().is_some())
}

/// Whether play goes on after both collapses, and they differ in who wins.
fn is_a_real_choice(position: &Position, value: impl Fn(&Position) -> Option<Score>) -> bool {
    let outcomes: Vec<_> = after_actions(position).collect();
    outcomes.iter().all(|after| after.score().is_none())
        && value(&outcomes[0]).map(Score::winner) != value(&outcomes[1]).map(Score::winner)
}

/// The positions after a whole turn: a move, or a collapse and a move.
fn after_turns(position: &Position) -> Vec<Position> {
    let turns = after_actions(position).flat_map(|after| match (position.phase(), after.phase()) {
        (Phase::Collapsing, Phase::Placing) => after_actions(&after).collect(),
        _ => vec![after],
    });
    turns.collect()
}

/// After the puzzle's first move.
fn moves_to_win(position: &Position, player: Player) -> Option<usize> {
    (0..LONGEST_WIN).find(|&moves| wins_within(position, player, moves))
}

/// The same for two games on a square board if their positions are turned or mirrored copies.
pub fn shape(game: &Game) -> Vec<(u16, Action)> {
    let position = game.position();
    let side = position.setup().width();
    let images = (0..8).map(|flips| {
        let image = |square: Square| {
            let flip = |at, bit| if flips & bit == 0 { at } else { side - 1 - at };
            let (row, column) = (flip(square.index() / side, 1), flip(square.index() % side, 2));
            Square::from_index(if flips & 4 == 0 {
                row * side + column
            } else {
                column * side + row
            } as u16)
        };
        let landed = position.setup().squares().filter_map(|square| {
            Some((position.landed(square)?.subscript(), Action::Classic(image(square))))
        });
        let spooky = position.spooky_moves().iter().map(|spooky| {
            let [a, b] = spooky.squares.map(image);
            (spooky.mark.subscript(), Action::spooky(a, b))
        });
        let mut marks: Vec<_> = landed.chain(spooky).collect();
        marks.sort();
        marks
    });
    images.min().unwrap_or_default()
}
