//! Plain searches over the engine's public API and nothing else: the second opinion and the baseline.

use qttt_engine::{Action, Phase, Player, Position, Score};

pub fn value(position: &Position) -> Score {
    alpha_beta(position, Score::OWins, Score::XWins)
}

fn alpha_beta(position: &Position, mut alpha: Score, mut beta: Score) -> Score {
    if let Some(score) = position.score() {
        return score.clamp(alpha, beta);
    }
    for action in position.legal_actions() {
        let score = alpha_beta(&position.after(action).unwrap(), alpha, beta);
        match position.to_act() {
            Player::X => alpha = score,
            Player::O => beta = score,
        }
        if alpha == beta {
            break;
        }
    }
    if position.to_act() == Player::X { alpha } else { beta }
}

pub fn after_actions(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_actions().into_iter().filter_map(|action| position.after(action).ok())
}

/// Whether a player can force a win, on the tie-break or outright, with so many more moves.
pub fn wins_within(position: &Position, player: Player, moves: usize) -> bool {
    if let Some(score) = position.score() {
        return score.winner() == Some(player);
    }
    let mut next = after_actions(position);
    match (position.to_act() == player, position.phase()) {
        (false, _) => next.all(|after| wins_within(&after, player, moves)),
        (true, Phase::Collapsing) => next.any(|after| wins_within(&after, player, moves)),
        (true, _) if moves == 0 => false,
        (true, _) => {
            // A last move must close a loop, unless it leaves the opponent nothing else to do.
            let marks_left = position.open_squares().count() - position.spooky_moves().len();
            let may_win = |action: &Action| {
                moves > 1
                    || marks_left <= 2
                    || matches!(*action, Action::Spooky(a, b) if position.closes_loop(a, b))
            };
            let mut actions = position.legal_actions().into_iter().filter(may_win);
            actions.any(|action| wins_within(&position.after(action).unwrap(), player, moves - 1))
        }
    }
}
