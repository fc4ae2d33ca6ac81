//! The bots and the analysis of wave games.
//!
//! One search serves both. It looks a move deeper each time, until it has seen the end of the game.

mod board;
mod entry;
mod guess;
mod lookahead;
mod root;
mod state;
mod window;

use qttt_engine::{Phase, Position, WaveLevel};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use self::lookahead::Lookahead;
use self::root::{Root, Style};
use self::state::State;
use crate::Level;
use crate::job::{Goal, Job};

/// Whether every search of a position soon ends in a proof, so that it needs no budget.
pub(crate) fn can_solve(position: &Position) -> bool {
    let moves_left = 10 - position.next_mark().subscript();
    match position.setup().wave_level() {
        Some(WaveLevel::Interference) => moves_left <= 3,
        Some(WaveLevel::Entanglement) => moves_left <= 6,
        _ => true,
    }
}

pub(crate) async fn search(job: Job) {
    let Job { position, goal, seed, table, budget, answers } = job;
    let (Some(state), Some(rules)) = (State::of(&position), position.setup().wave_level()) else {
        return;
    };
    let level = goal.level().unwrap_or(Level::Best);
    let style = Style::of(level);
    let mixes = !matches!(goal, Goal::Move(_)) && style.is_none_or(|style| style.mixes);
    let never_mixes = (!mixes).then_some(position.to_act());
    // Each level keeps to its own entries, so that a weak one gains nothing from a deep search.
    let lookahead = Lookahead::new(rules, never_mixes, level as u64, table, budget);

    let mut actions = position.legal_actions();
    actions.retain(|&action| mixes || position.is_move(action));
    let mut root = Root::new(lookahead, state, actions, answers);
    let mut rng = Pcg32::seed_from_u64(seed);
    match (goal, style) {
        _ if position.phase() == Phase::Measuring => root.find_mean().await,
        (Goal::EveryValue, _) => root.find_every_value().await,
        (Goal::Value, _) => root.find_best().await,
        (_, Some(style)) => root.play_casually(style, &mut rng).await,
        (_, None) => {
            root.shuffle(&mut rng);
            root.find_best().await;
        }
    }
}
