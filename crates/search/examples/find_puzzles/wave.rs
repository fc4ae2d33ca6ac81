//! What makes a wave position a puzzle, and how hard it is.

use qttt_engine::{Action, Phase, Player, Position};
use qttt_search::{Analysis, Progress, Search, Theme};

/// Every action of a puzzle is proven within this, so that a phone can judge any at once.
const JUDGING_NODES: u64 = 4_000_000;
/// A person has to read every board.
const MOST_BOARDS: usize = 6;
const MOST_SOLUTIONS: usize = 2;

/// The moves to be foreseen, the theme and the number of boards, by which puzzles are ordered.
pub type Rating = (u8, Theme, usize);

/// The rating, if few actions win for certain, and each of them within two of the player's own.
/// A mix counts as a move.
pub fn rate(position: &Position) -> Option<Rating> {
    let (player, boards) = (position.to_act(), position.superposition()?.terms().len());
    if position.phase() != Phase::Placing || !(2..=MOST_BOARDS).contains(&boards) {
        return None;
    }
    let mut analysis = Analysis::new(position);
    if analysis.advance(JUDGING_NODES) != Progress::Done {
        return None;
    }
    let wins = analysis.actions().into_iter().filter(|each| each.1.winner() == Some(player));
    let (moves, mixes): (Vec<_>, Vec<_>) =
        wins.map(|each| each.0).partition(|&action| position.is_move(action));
    // Where a move wins, a mix before it is only a detour.
    let solutions = if moves.is_empty() { &mixes } else { &moves };
    if !(1..=MOST_SOLUTIONS).contains(&solutions.len()) {
        return None;
    }
    let needs = |&action: &Action| (1..=2).find(|&n| wins_after(position, action, player, n));
    let needed = solutions.iter().map(needs).collect::<Option<Vec<u8>>>()?.into_iter().min()?;
    let theme = match needed {
        _ if moves.is_empty() => Theme::WinByInterference,
        1 => Theme::WinNow,
        _ => Theme::WinInTwo,
    };
    Some((needed, theme, boards))
}

/// Whether a player is sure to win with so many moves and mixes, by brute force over the engine's rules.
fn wins(position: &Position, player: Player, moves: u8) -> bool {
    let mut actions = position.legal_actions().into_iter();
    match position.score() {
        Some(score) => score.winner() == Some(player),
        None if position.to_act() == player && !position.waits_for_chance() => {
            moves > 0 && actions.any(|action| wins_after(position, action, player, moves))
        }
        None => actions.all(|action| wins_after(position, action, player, moves)),
    }
}

fn wins_after(position: &Position, action: Action, player: Player, moves: u8) -> bool {
    let used = u8::from(position.to_act() == player && !position.waits_for_chance());
    position.after(action).is_ok_and(|after| wins(&after, player, moves - used))
}
