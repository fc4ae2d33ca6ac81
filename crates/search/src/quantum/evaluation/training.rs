//! Fits the weights to what the lookahead finds with the present ones. The new ones are
//! printed, and belong in `weights.rs` if they win a match.
//!
//! `cargo test --release -p qttt-search --lib training -- --ignored --nocapture`

use std::collections::BTreeSet;
use std::sync::Arc;

use qttt_engine::{Phase, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{FEATURES, Features, UNITS, WEIGHTS, Weights, features, lead, units};
use crate::quantum::lookahead::Lookahead;
use crate::quantum::rating::Rating;
use crate::quantum::window::Window;
use crate::sliced::Sliced;
use crate::table::TranspositionTable;
use crate::{Bot, Level, Match, Search};

/// Boards on which games are close count several times.
const BOARDS: &[&str] = &[
    "5x5 k4:", "5x5 k4:", "5x5 k4:", "5x5 k4:", "5x5 k4:", "6x6 k4:", "6x6 k4:", "6x6 k4:",
    "6x5 k4:", "5x4 k4:", "6x6 k5:", "4x4 k4:", "4x4 k3:", "5x3 k3:", "3x3 k3:",
];
const SAMPLES: usize = 90_000;
const NODES_A_SAMPLE: u64 = 50_000;
const STEPS: usize = 20_000_000;

/// A position's features, and its wins less losses by the lookahead.
type Sample = (Features, f32);

#[test]
#[ignore = "takes minutes"]
fn train() {
    let mut rng = Pcg32::seed_from_u64(1);
    let samples = gather(&mut rng);
    let (held_out, used) = samples.split_at(SAMPLES / 10);
    let weights = fit(used, &mut rng);
    let error = |weights| {
        let errors = held_out.iter().map(|(features, wanted)| predict(weights, features) - wanted);
        errors.map(|error| error * error).sum::<f32>() / held_out.len() as f32
    };
    println!("{weights:.2?}");
    println!("mean squared error: {:.3}, against {:.3} now", error(&weights), error(&WEIGHTS));
    assert!(error(&weights) < error(&[[0.0; UNITS]; FEATURES + 1]) / 2.0, "nothing was learnt");
}

/// Positions of games in which most actions are good and some are not, as in a search.
fn gather(rng: &mut Pcg32) -> Vec<Sample> {
    let table = Arc::new(TranspositionTable::new(1 << 22).unwrap());
    let (mut samples, mut seen) = (Vec::new(), BTreeSet::new());
    while samples.len() < SAMPLES {
        let series = Match::new(BOARDS.choose(rng).unwrap().parse().unwrap(), rng.random());
        series.play(0, |_, game, seed| {
            let mut fresh = |features: &Features| seen.insert(features.map(|it| (it * 1e3) as i32));
            samples.extend(sample(game.position(), &table, &mut fresh));
            let level = match rng.random_range(0..20) {
                0 | 1 => Level::Random,
                2..6 => Level::Easy,
                6..12 => Level::Normal,
                _ => Level::Hard,
            };
            let mut bot = Bot::new(game.position(), level, seed).ok()?;
            bot.advance(NODES_A_SAMPLE / 2);
            Some(bot.action())
        });
    }
    samples
}

/// Only a position that the lookahead could stop at is of use.
fn sample(
    position: &Position,
    table: &Arc<TranspositionTable>,
    fresh: &mut impl FnMut(&Features) -> bool,
) -> Option<Sample> {
    let mut found = None;
    let mut search = Sliced::new(Rating::EVEN, |fuel, rating| {
        table.age();
        let mut lookahead = Lookahead::<3>::new(position, Arc::clone(table), fuel);
        let (outlook, Lookahead { node, survey, .. }) = (lookahead.outlook(), &mut lookahead);
        let sides = [node.mover(), node.mover().opponent()];
        let quiet = sides.iter().all(|&side| node.winning_group(outlook, side).is_none());
        if quiet
            && position.phase() == Phase::Placing
            && !outlook.live.is_empty()
            && node.groups().len() > 1
        {
            survey.take(node, outlook.live, |_, worth| worth);
            found = Some(features(node, outlook, survey));
        }
        async move {
            for depth in 1..=12 {
                let deeper = lookahead.rate_node(Window::whole(depth)).await;
                *rating.get() = deeper;
            }
        }
    });
    let features = found.filter(fresh)?;
    search.advance(NODES_A_SAMPLE);
    Some((features, search.findings.get().lead().tanh()))
}

fn predict(weights: &Weights, features: &Features) -> f32 {
    lead(weights, &units(weights, features)).tanh()
}

/// Stochastic gradient descent on the cross-entropy, with a rate that falls to nothing.
fn fit(samples: &[Sample], rng: &mut Pcg32) -> Weights {
    let mut weights: Weights =
        [[0.0; UNITS]; FEATURES + 1].map(|row| row.map(|_| rng.random_range(-0.5..0.5)));
    for step in 0..STEPS {
        let (features, wanted) = samples.choose(rng).unwrap();
        let rate = 0.01 * (1.0 - step as f32 / STEPS as f32);
        let change = rate * (wanted - predict(&weights, features));
        for (unit, output) in
            units(&weights, features).into_iter().enumerate().filter(|it| it.1 > 0.0)
        {
            let inner = change * weights[FEATURES][unit];
            weights[FEATURES][unit] += change * output;
            weights
                .iter_mut()
                .zip(features)
                .for_each(|(row, feature)| row[unit] += inner * feature);
        }
    }
    weights
}
