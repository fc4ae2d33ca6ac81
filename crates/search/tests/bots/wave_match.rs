//! Matches of the wave game at level `q3`, scored with less noise than wins alone would have.

use qttt_engine::{Action, Game, Player};
use qttt_search::{Engine, Level, Match, Search, is_always_proven};
use rayon::prelude::*;

#[derive(Clone, Copy)]
pub enum Contestant {
    Usual(Level),
    WithoutMixes(Level),
}

/// The first contestant's share of the points, with sides swapped. A win is 1 and a draw ½.
pub fn share(contestants: [Contestant; 2], games: u32, nodes: u64) -> f64 {
    let series = Match::new("wave:".parse().unwrap(), 2006);
    let points = (0..games).into_par_iter().map(|number| {
        let engines = [Engine::new(), Engine::new()];
        let game = series.play(number, |at, game, seed| {
            let (engine, position) = (&engines[at], game.position());
            let (level, bot) = match contestants[at] {
                Contestant::Usual(level) => (level, engine.bot(position, level, seed)),
                Contestant::WithoutMixes(it) => (it, engine.bot_without_mixes(position, it, seed)),
            };
            let mut bot = bot.unwrap();
            let has_limit = level == Level::Best && !is_always_proven(position);
            bot.advance(if has_limit { nodes } else { u64::MAX });
            assert!(
                matches!(contestants[at], Contestant::Usual(_)) || position.is_move(bot.action())
            );
            Some(bot.action())
        });
        let side = if Match::first_side(number) == Player::X { 1.0 } else { -1.0 };
        (1.0 + side * fair_score(game)) / 2.0
    });
    points.sum::<f64>() / f64::from(games)
}

/// X's score. If a measurement ended the game, it is the mean over all the boards that would have.
/// That has the same expected value, without the last piece of luck.
fn fair_score(mut game: Game) -> f64 {
    let score = game.position().score().expect("an action was illegal").margin();
    game.undo();
    let endings = game.position().odds().into_iter().filter_map(|(action, weight)| match action {
        Action::Measure(board) => Some((board.score()?.margin(), f64::from(weight))),
        _ => None,
    });
    let (sum, total) = endings
        .fold((0.0, 0.0), |(sum, total), (score, weight)| (sum + score * weight, total + weight));
    if total > 0.0 { sum / total } else { score }
}
