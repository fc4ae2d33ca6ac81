//! Each kind of reason, checked against the search and the rules over many seeded games.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;
use std::panic::{AssertUnwindSafe, catch_unwind};

use qttt_engine::{Action, Game, Line, Phase, Player, Position, Score};
use qttt_search::{Engine, Idea, Mistake, Plan, PlanKind, Reason, Value};
use rayon::prelude::*;

use crate::{bot_game, finish, plain};

/// Only positions that are always proven are checked, and those have no budget.
const NODES: u64 = 100_000;

fn solve(engine: &Engine, position: &Position) -> Value {
    finish(engine.solver(position)).value()
}

fn play(position: &Position, actions: impl IntoIterator<Item = Action>) -> Position {
    actions.into_iter().fold(position.clone(), |position, action| position.after(action).unwrap())
}

fn has_line(position: &Position, player: Player, lines: &[Line]) -> bool {
    position.lines().iter().any(|it| it.latest.player() == player && lines.contains(&it.line))
}

/// The positions in which a move has played itself out: both collapses, if it closed a loop, or every
/// board that a measurement can find.
fn endings(position: &Position) -> Vec<Position> {
    match position.phase() {
        Phase::Collapsing | Phase::Measuring => plain::after_actions(position).collect(),
        _ => vec![position.clone()],
    }
}

/// Checks all that a plan says, from the position in which it is said to start.
fn check_plan(engine: &Engine, start: &Position, plan: &Plan) {
    let Plan { player, lines, .. } = plan;
    let wins = |end: &Position| {
        end.score().and_then(Score::winner) == Some(*player) && has_line(end, *player, lines)
    };
    // After a flip that changed nothing, a plan starts from either side.
    let flip = start.legal_actions().into_iter().take(start.waits_for_chance().into());
    let before_move = play(start, plan.collapse.into_iter().chain(flip).take(1));
    assert!(plan.first_move.is_none() || before_move.to_act() == *player);
    let next = play(&before_move, plan.first_move);
    let on_loop = |position: &Position| {
        let moves = position.pending_loop().map_or(Vec::new(), |found| found.moves);
        let mut squares = Vec::from_iter(moves.iter().flat_map(|each| each.squares));
        squares.sort();
        squares.dedup();
        squares
    };
    match plan.kind {
        PlanKind::Collapse => assert!(wins(&next) && plan.loop_squares == on_loop(start)),
        PlanKind::Win => {
            assert!(endings(&next).iter().all(wins) && plan.loop_squares == on_loop(&next))
        }
        PlanKind::Flip => {
            assert!(next.waits_for_coin());
            assert_eq!(endings(&next).iter().filter(|end| wins(end)).count(), 1);
        }
        PlanKind::Threat => {
            assert_eq!(solve(engine, &next).winner(), Some(*player));
            let passed = next.after_pass().unwrap();
            for line in lines {
                let makes_it = |after: Position| {
                    let ends = endings(&after);
                    ends.iter().all(|end| end.score().and_then(Score::winner) == Some(*player))
                        && ends.iter().any(|end| has_line(end, *player, &[*line]))
                };
                assert!(plain::after_actions(&passed).any(makes_it));
            }
        }
        PlanKind::Mix => {
            assert!(!before_move.is_move(plan.first_move.unwrap()));
            assert_eq!(solve(engine, &next).winner(), Some(*player));
        }
        PlanKind::Attack => {
            assert_eq!(solve(engine, &next).winner(), Some(*player));
            assert_eq!(plan.loop_squares, on_loop(&next));
        }
    }
}

fn check_mistake(engine: &Engine, position: &Position, mistake: &Mistake) {
    let Mistake { action, better, before, after, reason, line, better_line, .. } = mistake;
    let (player, opponent) = (position.to_act(), position.to_act().opponent());
    let [next, best] = [action, better].map(|&action| position.after(action).unwrap());
    assert_eq!([solve(engine, &best), solve(engine, &next)], [*before, *after]);
    assert!(before.worth_to(player) > after.worth_to(player));
    let [end, best_end] =
        [(&next, line), (&best, better_line)].map(|(at, line)| play(at, line.clone()));
    for (end, value) in [(&end, after), (&best_end, before)] {
        assert!(end.waits_for_chance() || end.score().map(Score::margin) == value.exact());
    }

    let (owner, start) = match reason {
        Reason::Opening => {
            return assert!(
                position.next_mark().subscript() == 1 && after.winner() != Some(opponent)
            );
        }
        Reason::Weaker => return assert!(position.setup().has_chance()),
        Reason::SharedLine(plan) => {
            assert_eq!(after.proven(), Some(Score::tie_break_win(player)));
            return assert!(has_line(&end, opponent, &plan.lines));
        }
        Reason::LostHalfPoint(plan) => {
            assert_eq!(before.proven(), Some(Score::tie_break_win(opponent)));
            return assert!(has_line(&best_end, player, &plan.lines));
        }
        Reason::Missed(plan) => {
            assert_eq!(plan.collapse.or(plan.first_move), Some(*better));
            assert!(plan.kind != PlanKind::Attack || has_line(&best_end, player, &plan.lines));
            (player, position)
        }
        Reason::LosingCollapse(plan) => {
            assert_eq!(plan.collapse, Some(*action));
            (opponent, position)
        }
        Reason::ClosedLoop(_) => {
            assert_eq!(next.phase(), Phase::Collapsing);
            (opponent, &next)
        }
        Reason::IgnoredThreat(plan) => {
            check_plan(engine, &position.after_pass().unwrap(), &threatened(position, plan));
            (opponent, &next)
        }
        Reason::Allowed(plan) => {
            assert!(plan.kind != PlanKind::Attack || has_line(&end, opponent, &plan.lines));
            (opponent, &next)
        }
    };
    let plan = reason.plan().unwrap();
    assert_eq!(plan.player, owner);
    check_plan(engine, start, plan);
}

/// The plan as it stood before the action that ignored it. That action may have joined the loop, and so
/// changed its squares or its line.
fn threatened(position: &Position, plan: &Plan) -> Plan {
    let closed = play(&position.after_pass().unwrap(), plan.first_move);
    let mut plan = plan.clone();
    plan.lines = position.setup().lines().collect();
    let moves = closed.pending_loop().map_or(Vec::new(), |found| found.moves);
    let on_loop = |square: &_| moves.iter().any(|each| each.squares.contains(square));
    plan.loop_squares = position.setup().squares().filter(on_loop).collect();
    plan
}

/// Reviews seeded games, checks every mistake, and counts the codes.
fn codes(setup: &str, games: u64) -> BTreeMap<&'static str, usize> {
    let of_game = |seed| {
        let (mut game, engine) = (bot_game(setup, seed), Engine::new());
        let review = finish(Engine::new().review_within(&game, NODES));
        let opening = setup.parse::<Game>().unwrap().played().len();
        let mistakes =
            (opening..game.played().len()).filter_map(|at| Some((at, review.mistake(at)?)));
        let checked = Vec::from_iter(mistakes).into_iter().map(|(index, mistake)| {
            game.seek(index);
            let check = AssertUnwindSafe(|| check_mistake(&engine, game.position(), &mistake));
            assert!(catch_unwind(check).is_ok(), "{game}: {mistake:?}");
            mistake.reason.code()
        });
        Vec::from_iter(checked)
    };
    let mut counts = BTreeMap::new();
    for code in (0..games).into_par_iter().flat_map(of_game).collect::<Vec<_>>() {
        *counts.entry(code).or_default() += 1;
    }
    println!("{counts:?}");
    counts
}

#[test]
fn on_3x3_every_reason_is_true_and_specific() {
    let codes = codes("3x3:", 320);
    let all = "allowed-attack allowed-threat allowed-win closed-loop ignored-threat losing-collapse \
               lost-half-point missed-attack missed-collapse missed-threat missed-win opening shared-line";
    assert_eq!(Vec::from_iter(codes.into_keys()).join(" "), all);
}

#[test]
fn classic_reasons_are_true() {
    let mut found = codes("classic:", 64);
    found.extend(codes("classic 4x4 k3:", 32));
    let all = "allowed-threat ignored-threat missed-threat missed-win";
    assert_eq!(Vec::from_iter(found.into_keys()).join(" "), all);
}

#[test]
fn reasons_in_the_wave_game_are_true() {
    let mut found = codes("wave q1:", 32);
    found.extend(codes("wave: 9 7 6-3 8 1 5", 24));
    for code in ["ignored-threat", "missed-mix", "missed-win", "weaker"] {
        assert!(found.contains_key(code), "{found:?}");
    }
}

#[test]
fn reasons_under_chance_rules_are_true() {
    let codes = codes("chance:", 32);
    assert!(["allowed-flip", "missed-flip", "weaker"].iter().all(|code| codes.contains_key(code)));
}

#[test]
fn the_idea_of_a_hint_is_true() {
    let (engine, mut kinds) = (Engine::new(), HashSet::new());
    for (setup, seed) in
        ["3x3:", "classic:"].into_iter().flat_map(|it| (0..24).map(move |n| (it, n)))
    {
        let mut game: Game = bot_game(setup, seed);
        while game.undo() && game.played().len() >= 3 {
            let position = game.position();
            let (best, value) = finish(engine.analysis(position)).ranking()[0];
            let (idea, found) = finish(engine.hint(position, best).unwrap()).idea().unwrap();
            assert_eq!(found, value);
            assert_eq!(matches!(idea, Idea::Win(_)), value.winner() == Some(position.to_act()));
            match &idea {
                Idea::Win(plan) => check_plan(&engine, position, plan),
                Idea::Defend(plan) => {
                    check_plan(&engine, &position.after_pass().unwrap_or(position.clone()), plan);
                }
                Idea::Avoid(plan) => {
                    let loses = |after| solve(&engine, &after).winner() == Some(plan.player);
                    assert!(value.winner().is_none() && plain::after_actions(position).any(loses));
                }
                Idea::Quiet => {}
            }
            kinds.insert(discriminant(&idea));
        }
    }
    assert_eq!(kinds.len(), 4);
}
