//! Finds puzzles in seeded games, and prints them as the files in `src/puzzles` hold them.
//!
//! `cargo run --release --example find_puzzles -- SETUP [SEED]`, with `3x3:`, `5x5 k4:`, or `wave q1:`
//! and so on

#[allow(dead_code, reason = "only the search for a forced win is needed here")]
#[path = "../../tests/solver/plain.rs"]
mod plain;
mod rating;
mod wave;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Display;

use qttt_engine::{Action, Game, Phase, Position, Score, WaveLevel};
use qttt_search::{
    Analysis, Bot, Engine, Level, Progress, Search, Solver, Theme, is_always_proven,
};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use rating::{Rating, rate, shape};

const DEFAULT_SEED: u64 = 2006;
const PUZZLES: usize = 120;
const MOST_ALIKE: usize = 6;
const QUANTUM_THEMES: usize = 6;
/// How many wave puzzles there are of each level, difficulty and theme. Once the opponent can move a mark, a
/// win that takes two turns is almost never certain.
const WAVE_PUZZLES: [(WaveLevel, (u8, Theme), usize); 4] = [
    (WaveLevel::Superposition, (2, Theme::WinInTwo), 8),
    (WaveLevel::Entanglement, (1, Theme::WinNow), 4),
    (WaveLevel::Interference, (1, Theme::WinByInterference), 10),
    (WaveLevel::Interference, (2, Theme::WinByInterference), 18),
];
/// Earlier positions are too deep for a person to read to the end.
const LEAST_MOVES: u16 = 4;
/// Every action of a puzzle is proven within this, so that a phone can judge any at once.
const JUDGING_NODES: u64 = 4_000_000;
/// A position that takes more than this to solve is passed over.
const SOLVING_NODES: u64 = 150_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let start: Game = args.next().ok_or("give a setup, such as 3x3:")?.parse()?;
    let mut rng = Pcg32::seed_from_u64(args.next().map_or(Ok(DEFAULT_SEED), |seed| seed.parse())?);
    match start.position().superposition() {
        Some(_) => find_wave_puzzles(&start, &mut rng),
        None => find_quantum_puzzles(&start, &mut rng),
    }
}

fn print(moves: impl Display, theme: Theme, game: &Game) {
    let actions = game.played().iter().map(|turn| format!(" {}", turn.action));
    println!("{moves} {theme}:{}", actions.collect::<String>());
}

/// Games are played at random, but mostly with single marks, so that they have few boards.
fn find_wave_puzzles(start: &Game, rng: &mut Pcg32) -> Result<(), Box<dyn Error>> {
    let level = start.position().setup().wave_level();
    let wanted = WAVE_PUZZLES.into_iter().filter(|each| Some(each.0) == level);
    let mut room: BTreeMap<_, _> = wanted.map(|(_, kind, count)| (kind, count)).collect();
    let mut found = Vec::new();
    while room.values().any(|&left| left > 0) {
        let mut game = start.clone();
        while game.position().phase() == Phase::Placing {
            let position = game.position();
            let wins = || {
                let mut solver = Solver::new(position);
                solver.advance(SOLVING_NODES);
                solver.value().winner() == Some(position.to_act())
            };
            if position.next_mark().subscript() > LEAST_MOVES
                && wins()
                && let Some(rating @ (moves, theme, _)) = wave::rate(position)
                && let Some(left @ 1..) = room.get_mut(&(moves, theme))
                // A few of each size will do.
                && found.iter().filter(|(other, _)| *other == rating).count() < MOST_ALIKE
            {
                *left -= 1;
                eprintln!("{theme}, in {moves}: {game}");
                found.push((rating, game));
                break;
            }
            let weight =
                |action: &Action| if matches!(action, Action::Classic(_)) { 10 } else { 1 };
            let action = *position.legal_actions().choose_weighted(rng, weight)?;
            game.play(action)?;
        }
    }
    found.sort_by_key(|&(rating, _)| rating);
    for ((moves, theme, _), game) in found {
        print(moves, theme, &game);
    }
    Ok(())
}

fn find_quantum_puzzles(start: &Game, rng: &mut Pcg32) -> Result<(), Box<dyn Error>> {
    let large = !is_always_proven(start.position());
    // On a large board, some themes are rare.
    let most_a_theme = if large { 26 } else { PUZZLES / QUANTUM_THEMES };
    let engine = Engine::new();
    let mut found: Vec<(Rating, Game)> = Vec::new();
    let mut shapes = BTreeSet::new();
    while found.len() < PUZZLES {
        let mut game = start.clone();
        while let Some(action) = next_action(game.position(), large, rng) {
            let has_room = |theme| {
                found.iter().filter(|(rating, _)| rating.theme == theme).count() < most_a_theme
            };
            let position = game.position();
            if position.next_mark().subscript() > LEAST_MOVES
                && (!large || is_promising(&engine, position))
                && let Some(rating) = rate(position, |position| solve(&engine, position))
                && has_room(rating.theme)
                && is_soon_judged(position)
                && shapes.insert(shape(&game))
            {
                // One a game, so that no puzzle gives another away.
                found.push((rating, game));
                break;
            }
            game.play(action)?;
        }
    }
    found.sort_by_key(|&(rating, _)| rating);
    for (Rating { moves, theme, .. }, game) in found {
        print(moves, theme, &game);
    }
    Ok(())
}

/// Random play on a large board only makes a tangle, and careless play ends too soon. So there a game
/// opens at random, is played with care, and only then grows careless.
fn next_action(position: &Position, large: bool, rng: &mut Pcg32) -> Option<Action> {
    let level = match position.next_mark().subscript() {
        _ if !large => return position.legal_actions().choose(rng).copied(),
        ..3 => Level::Random,
        3..9 => Level::Hard,
        _ => *[Level::Easy, Level::Normal, Level::Hard].choose(rng)?,
    };
    let mut bot = Bot::new(position, level, rng.next_u64()).ok()?;
    bot.advance(u64::MAX);
    Some(bot.action())
}

/// Most positions are too deep, and are given up at once. With few squares open, it is not really a
/// large board's puzzle.
fn is_promising(engine: &Engine, position: &Position) -> bool {
    !is_always_proven(position)
        && engine.solver(position).advance(SOLVING_NODES / 5) == Progress::Done
}

/// A collapse and the move after it are one turn, and both are judged.
fn is_soon_judged(position: &Position) -> bool {
    Analysis::new(position).advance(JUDGING_NODES) == Progress::Done
        && (position.phase() != Phase::Collapsing
            || plain::after_actions(position).all(|it| is_soon_judged(&it)))
}

fn solve(engine: &Engine, position: &Position) -> Option<Score> {
    let mut solver = engine.solver(position);
    solver.advance(if is_always_proven(position) { u64::MAX } else { SOLVING_NODES });
    solver.value().proven()
}
