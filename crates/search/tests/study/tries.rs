//! Nothing that the coach accepts or recommends is a provable loss while a better action exists.

use qttt_engine::{Action, Game, Position};
use qttt_search::{Engine, Search, Solver, Verdict};
use rayon::prelude::*;

use crate::{bot_game, finish};

const OPEN_THREE: &str = "classic 15x15 k5: h8 i9 g7 f6 h7 i8 h6 h5 f7 i7 e7 d7";
/// What the page's second gives a search, roughly.
const PAGE_NODES: u64 = 10_000_000;

/// By a search with a table of its own, so that it owes nothing to the one that it checks.
fn is_provable_loss(position: &Position, action: Action) -> bool {
    let mut solver = Solver::new(&position.after(action).unwrap());
    solver.advance(500_000);
    solver.value().winner() == Some(position.to_act().opponent())
}

/// Checks that an action is not a provable loss, unless every action is.
fn check(game: &Game, action: Action, kind: &str) {
    let position = game.position();
    if is_provable_loss(position, action) {
        let mut others = position.legal_actions().into_iter();
        let better = others.find(|&other| !is_provable_loss(position, other));
        let mut solver = Solver::new(position);
        solver.advance(PAGE_NODES);
        let is_lost = solver.value().winner() == Some(position.to_act().opponent());
        assert!(is_lost || better.is_none(), "{kind} {action} in {game}, beside {better:?}");
    }
}

fn judge(engine: &Engine, position: &Position, action: Action, best: Option<Action>) -> Verdict {
    finish(engine.judge(position, action, best).unwrap()).verdict().unwrap()
}

#[test]
fn a_try_that_ignores_an_open_three_is_refused_and_refuted() {
    let game: Game = OPEN_THREE.parse().unwrap();
    let corner = "211".parse().unwrap();
    let verdict = judge(&Engine::new(), game.position(), corner, None);
    let mistake = verdict.mistake.unwrap();
    assert!(!verdict.keeps_outcome);
    assert_eq!(mistake.reason.code(), "allowed-threat");
    let mut end = game.position().after(corner).unwrap();
    mistake.line.iter().for_each(|&action| drop(end.play(action).unwrap()));
    assert_eq!(end.score(), verdict.value.proven());
}

#[test]
fn on_every_kind_of_board_no_accepted_try_is_a_provable_loss() {
    let setups = [
        "3x3:",
        "chance:",
        "5x5 k4:",
        "6x6 k4:",
        "classic:",
        "classic 7x6 k4:",
        "classic 15x15 k5:",
    ];
    setups.par_iter().for_each(|setup| {
        // Random plays Hard, so that there are both threats and mistakes.
        let (mut game, engine) = (bot_game(setup, 12), Engine::new());
        let mut review = engine.review_within(&game, 20_000_000);
        review.advance(u64::MAX);
        let last = (0..game.played().len()).rev().find_map(|at| Some((at, review.mistake(at)?)));
        let (index, mistake) = last.unwrap_or_else(|| panic!("no mistake in {game}"));
        game.seek(index);
        check(&game, mistake.better, "better");
        let legal = game.position().legal_actions();
        for &action in legal.iter().step_by(legal.len().div_ceil(4)) {
            if judge(&engine, game.position(), action, Some(mistake.better)).mistake.is_none() {
                check(&game, action, "accepted");
            }
        }
    });
}

#[test]
fn no_numbered_move_is_a_provable_loss() {
    let mut games = vec![OPEN_THREE.parse::<Game>().unwrap()];
    for (setup, back) in [("classic 15x15 k5:", [4, 6, 9]), ("classic 30x30 k5:", [4, 7, 10])] {
        games.extend(back.map(|back| {
            let mut game = bot_game(setup, 14);
            game.seek(game.played().len() - back);
            game
        }));
    }
    games.par_iter().for_each(|game| {
        let mut shortlist = Engine::new().shortlist(game.position(), 5);
        shortlist.advance(PAGE_NODES);
        let actions = shortlist.actions();
        assert!((1..=5).contains(&actions.len()) && actions[0].1 == shortlist.value(), "{game}");
        actions.iter().for_each(|&(action, _)| check(game, action, "numbered"));
    });
}

#[test]
fn a_quiet_position_has_five_numbered_moves_whenever_the_search_stops() {
    let records = ["classic 15x15 k5: h8 i9", "classic 16x16 k5: 120 121", "classic 10x8 k5: 45"];
    records.par_iter().for_each(|record| {
        let game: Game = record.parse().unwrap();
        let mut shortlist = Engine::new().shortlist(game.position(), 5);
        shortlist.advance(700_000);
        for slice in 0..200 {
            assert_eq!(shortlist.actions().len(), 5, "{record}, after slice {slice}");
            shortlist.advance(100_000);
        }
    });
}

#[test]
fn an_illegal_action_is_not_judged() {
    let (game, engine) = (Game::default(), Engine::new());
    assert!(engine.judge(game.position(), "@1".parse().unwrap(), None).is_err());
    assert!(engine.hint(game.position(), "5".parse().unwrap()).is_err());
}
