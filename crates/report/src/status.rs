//! Says in words how a game stands.

use qttt_engine::{Game, LandingCause, Phase, Player, Position};

/// Who must act, or how the game ended.
pub fn describe(game: &Game) -> String {
    let last_step = game.played().last().and_then(|turn| turn.cascade.last());
    let standing = standing(game.position());
    match last_step.filter(|step| step.cause == LandingCause::LastSquare) {
        Some(step) => format!("{} took the last square, {}. {standing}", step.mark, step.square),
        None => standing,
    }
}

fn standing(position: &Position) -> String {
    let player = position.to_act();
    if let Some(score) = position.score() {
        score.winner().map_or_else(|| "Draw.".to_owned(), |winner| victory(position, winner))
    } else if let Some(pending) = position.pending_loop() {
        let (mark, [a, b]) = (pending.closing.mark, pending.closing.squares);
        let chooser = if position.waits_for_coin() { "A coin".into() } else { player.to_string() };
        format!("{mark} closed a loop. {chooser} chooses where it lands: @{a} or @{b}.")
    } else if position.phase() == Phase::Measuring {
        format!("A measurement picks one of {} boards.", position.odds().len())
    } else if position.is_dead() {
        format!("{player} to move. No line can be completed, so the game will be drawn.")
    } else {
        format!("{player} to move.")
    }
}

fn victory(position: &Position, winner: Player) -> String {
    let loser = winner.opponent();
    match position.line_age(winner).zip(position.line_age(loser)) {
        Some((older, younger)) => format!(
            "{winner} wins the tie-break: {winner}'s line has age {older} and {loser}'s {younger}."
        ),
        None => format!("{winner} wins."),
    }
}
