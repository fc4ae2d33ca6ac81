//! Fits the network of the quantum evaluation to what the lookahead finds with the present one. The new
//! weights are printed, and belong in `src/quantum/evaluation/weights.rs` if they win a match.
//!
//! `cargo run --release -p qttt-search --example train -- [chance] [SAMPLES]`

use std::collections::BTreeSet;

use qttt_engine::Phase;
use qttt_search::tuning::{FEATURES, Features, Labeller, UNITS, Weights, lead, units, weights_for};
use qttt_search::{Bot, Level, Match, Search};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

/// Boards on which games are close count several times.
const BOARDS: &[&str] = &[
    "5x5 k4", "5x5 k4", "5x5 k4", "5x5 k4", "5x5 k4", "6x6 k4", "6x6 k4", "6x6 k4", "6x5 k4",
    "5x4 k4", "6x6 k5", "4x4 k4", "4x4 k3", "5x3 k3", "3x3 k3",
];
const USUAL_SAMPLES: usize = 90_000;
const SAMPLES_A_BATCH: usize = 5_000;
const NODES_A_SAMPLE: u64 = 50_000;
const STEPS: usize = 20_000_000;

/// A position's features, and its label.
type Sample = (Features, f32);

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let chance = args.iter().any(|arg| arg == "chance");
    let count = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(USUAL_SAMPLES);
    let batches = (0..count.div_ceil(SAMPLES_A_BATCH) as u64).into_par_iter();
    let samples: Vec<_> = batches.flat_map(|seed| gather(chance, seed)).collect();

    let mut rng = Pcg32::seed_from_u64(0);
    let (held_out, used) = samples.split_at(count / 10);
    let weights = fit(used, &mut rng);
    let error = |weights| {
        let errors = held_out.iter().map(|(features, label)| predict(weights, features) - label);
        errors.map(|error| error * error).sum::<f32>() / held_out.len() as f32
    };
    println!("{weights:.2?}");
    let (new, old) = (error(&weights), error(weights_for(chance)));
    println!("mean squared error: {new:.3}, against {old:.3} now");
}

/// Positions of games in which most actions are good and some are not, as in a search.
fn gather(chance: bool, seed: u64) -> Vec<Sample> {
    let labeller = Labeller::new().expect("there is memory for a small table");
    let (mut samples, mut seen, mut rng) =
        (Vec::new(), BTreeSet::new(), Pcg32::seed_from_u64(seed));
    while samples.len() < SAMPLES_A_BATCH {
        let board = BOARDS.choose(&mut rng).expect("there are boards");
        let setup = format!("{board}{}:", if chance { " chance" } else { "" });
        Match::new(setup.parse().expect("it is a setup"), rng.random()).play(0, |_, game, seed| {
            let position = game.position();
            let features = labeller.features(position).filter(|features| {
                position.phase() == Phase::Placing
                    && seen.insert(features.map(|it| (it * 1e3) as i32))
            });
            samples.extend(features.map(|it| (it, labeller.label(position, NODES_A_SAMPLE))));
            let level = match rng.random_range(0..20) {
                0 | 1 => Level::Random,
                2..6 => Level::Easy,
                6..12 => Level::Normal,
                _ => Level::Hard,
            };
            let mut bot = Bot::new(position, level, seed).ok()?;
            bot.advance(NODES_A_SAMPLE / 2);
            Some(bot.action())
        });
    }
    samples
}

fn predict(weights: &Weights, features: &Features) -> f32 {
    lead(weights, &units(weights, features)).tanh()
}

/// Stochastic gradient descent on the cross-entropy, with a rate that falls to nothing.
fn fit(samples: &[Sample], rng: &mut Pcg32) -> Weights {
    let mut weights: Weights =
        [[0.0; UNITS]; FEATURES + 1].map(|row| row.map(|_| rng.random_range(-0.5..0.5)));
    for step in 0..STEPS {
        let (features, label) = samples.choose(rng).expect("there are samples");
        let rate = 0.01 * (1.0 - step as f32 / STEPS as f32);
        let change = rate * (label - predict(&weights, features));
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
