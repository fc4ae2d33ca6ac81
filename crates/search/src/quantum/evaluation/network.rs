//! The guess at a position's worth, where the lookahead stops.
//!
//! A small network weighs a few sums over the lines' chances. A weighted sum will not do: whoever is
//! nearer to a win dictates the play, and then the other's lines hardly count.

use crate::quantum::evaluation::eval::Eval;
use crate::quantum::evaluation::line_odds::LineOdds;
use crate::quantum::evaluation::moves::Move;
use crate::quantum::evaluation::weights::{FEATURES, UNITS, Weights};
use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::{Gap, Node};
use crate::quantum::position::sets::Lines;

/// What the network is told of a position.
pub type Features = [f32; FEATURES];

pub(crate) fn evaluate<const N: usize>(
    weights: &Weights,
    node: &Node<N>,
    lines_left: LiveLines<N>,
    odds: &LineOdds,
) -> Eval {
    Eval::of_lead(lead(weights, &units(weights, &features(node, lines_left, odds))))
}

/// For the mover and then the opponent, and for lines through one group, two, and more: the sum of
/// their chances, and of those squared. Then what the best move gains, and a constant.
pub(crate) fn features<const N: usize>(
    node: &Node<N>,
    lines_left: LiveLines<N>,
    odds: &LineOdds,
) -> Features {
    let LiveLines { live, one_away, two_away } = lines_left;
    let own = Lines::of(node.mover());
    let mut features = [1.0; FEATURES];
    let classes = [own, Lines::ALL - own]
        .map(|side| [one_away, two_away, live - one_away - two_away].map(|it| it & side));
    for (sums, lines) in features.chunks_exact_mut(2).zip(classes.as_flattened()) {
        let (mut sum, mut squares) = (0.0, 0.0);
        lines.for_each(|line| {
            sum += odds.worths[line];
            squares += odds.worths[line] * odds.worths[line];
        });
        sums.copy_from_slice(&[sum.abs(), squares]);
    }
    features[FEATURES - 2] = best_move(node, odds) - (odds.totals[0] - odds.totals[1]);
    features
}

/// The rating of the best move that uses the best gap, which is nearly always the best of all.
fn best_move<const N: usize>(node: &Node<N>, odds: &LineOdds) -> f32 {
    let (mut top, mut best) = (Gap::default(), f32::MIN);
    node.for_each_gap(|gap| {
        if odds.ratings[gap.index()] > best {
            (top, best) = (gap, odds.ratings[gap.index()])
        }
    });
    best = f32::MIN;
    node.for_each_gap(|gap| {
        if gap != top {
            best = best.max(Move::rated(node, odds, top, gap).rating)
        }
    });
    best
}

/// The hidden layer.
pub fn units(weights: &Weights, features: &Features) -> [f32; UNITS] {
    let mut units = [0.0; UNITS];
    for (row, feature) in weights.iter().zip(features) {
        units = std::array::from_fn(|unit| units[unit] + row[unit] * feature);
    }
    units.map(|unit| if unit > 0.0 { unit } else { 0.0 })
}

/// The output: the inverse hyperbolic tangent of the mover's prospects.
pub fn lead(weights: &Weights, units: &[f32; UNITS]) -> f32 {
    units.iter().zip(&weights[FEATURES]).map(|(unit, weight)| unit * weight).sum()
}
