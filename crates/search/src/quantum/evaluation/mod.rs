//! The guess at a position's worth, where the lookahead stops.
//!
//! A small network weighs a few sums over the lines' chances. A weighted sum will not do: whoever is
//! nearer to a win dictates the play, and then the other's lines hardly count.

#[cfg(test)]
mod training;
mod weights;

use self::weights::WEIGHTS;
use super::moves::Move;
use super::node::{Gap, Node};
use super::outlook::Outlook;
use super::rating::Rating;
use super::sets::Lines;
use super::survey::Survey;

const FEATURES: usize = 14;
const UNITS: usize = 16;

type Features = [f32; FEATURES];

/// One hidden layer of rectified units: a row of weights for each feature, and last the output's.
type Weights = [[f32; UNITS]; FEATURES + 1];

pub(super) fn evaluate<const N: usize>(
    node: &Node<N>,
    outlook: Outlook<N>,
    survey: &Survey,
) -> Rating {
    Rating::of_lead(lead(&WEIGHTS, &units(&WEIGHTS, &features(node, outlook, survey))))
}

/// For the mover and then the opponent, and for lines through one group, two, and more: the sum of
/// their chances, and of those squared. Then what the best move gains, and a constant.
fn features<const N: usize>(node: &Node<N>, outlook: Outlook<N>, survey: &Survey) -> Features {
    let Outlook { live, ripe, near } = outlook;
    let own = Lines::of(node.mover());
    let mut features = [1.0; FEATURES];
    let classes =
        [own, Lines::ALL - own].map(|side| [ripe, near, live - ripe - near].map(|it| it & side));
    for (sums, lines) in features.chunks_exact_mut(2).zip(classes.as_flattened()) {
        let (mut sum, mut squares) = (0.0, 0.0);
        lines.for_each(|line| {
            sum += survey.worths[line];
            squares += survey.worths[line] * survey.worths[line];
        });
        sums.copy_from_slice(&[sum.abs(), squares]);
    }
    features[FEATURES - 2] = best_move(node, survey) - (survey.totals[0] - survey.totals[1]);
    features
}

/// The rating of the best move that uses the best gap, which is nearly always the best of all.
fn best_move<const N: usize>(node: &Node<N>, survey: &Survey) -> f32 {
    let (mut top, mut best) = (Gap::default(), f32::MIN);
    node.for_each_gap(|gap| {
        if survey.ratings[gap.index()] > best {
            (top, best) = (gap, survey.ratings[gap.index()])
        }
    });
    best = f32::MIN;
    node.for_each_gap(|gap| {
        if gap != top {
            best = best.max(Move::rated(node, survey, top, gap).rating)
        }
    });
    best
}

fn units(weights: &Weights, features: &Features) -> [f32; UNITS] {
    let mut units = [0.0; UNITS];
    for (row, feature) in weights.iter().zip(features) {
        units = std::array::from_fn(|unit| units[unit] + row[unit] * feature);
    }
    units.map(|unit| if unit > 0.0 { unit } else { 0.0 })
}

fn lead(weights: &Weights, units: &[f32; UNITS]) -> f32 {
    units.iter().zip(&weights[FEATURES]).map(|(unit, weight)| unit * weight).sum()
}
