//! One pass over the live lines, which rates every gap that the next mark could land in.
//!
//! A line is worth its chance of being completed, if each group takes any of its outcomes with
//! equal odds and a gap is as likely to go to either player. That is an average over outcomes, so a
//! link's rating follows from the landings in its two squares.

use crate::quantum::position::node::Node;
use crate::quantum::position::sets::{ByLine, BySquare, Lines};

/// One node's odds. Its buffers are used again for the next.
#[derive(Clone, Debug)]
pub(crate) struct LineOdds {
    /// What each line would be worth if it were certain.
    pub(crate) line_weights: ByLine<f32>,
    /// By gap, the mover's lines less the opponent's, once the next mark has landed there.
    pub(crate) ratings: BySquare<f32>,
    /// The worth of each live line.
    pub(crate) worths: ByLine<f32>,
    /// The sums of the mover's and of the opponent's.
    pub(crate) totals: [f32; 2],
    scratch: ByLine<f32>,
    /// For each group of several squares in turn, the chance that it gives each line.
    shares: Vec<f32>,
}

impl LineOdds {
    pub(crate) fn new() -> Box<Self> {
        let (line_weights, worths, scratch) = ([1.0; 256], [0.0; 256], [0.0; 256]);
        let (ratings, totals, shares) = ([0.0; 64], [0.0; 2], Vec::new());
        Box::new(Self { line_weights, ratings, worths, totals, scratch, shares })
    }

    /// Works out the odds of a node. `stress` may change each line's worth, which is below 0 for the opponent's.
    #[inline]
    pub(crate) fn take<const N: usize>(
        &mut self,
        node: &Node<N>,
        live: Lines<N>,
        stress: impl Fn(usize, f32) -> f32,
    ) {
        let own = Lines::of(node.mover());
        (live & own).for_each(|line| self.worths[line] = self.line_weights[line]);
        (live - own).for_each(|line| self.worths[line] = -self.line_weights[line]);
        self.weigh_lines(node, live);
        self.totals = [live & own, live - own].map(|lines| {
            let mut total = 0.0_f32;
            lines.for_each(|line| {
                self.worths[line] = stress(line, self.worths[line]);
                total += self.worths[line];
            });
            total.abs()
        });
        self.rate_gaps(node, live);
    }

    fn weigh_lines<const N: usize>(&mut self, node: &Node<N>, live: Lines<N>) {
        let Self { worths, scratch, shares, .. } = self;
        shares.clear();
        for group in node.groups() {
            let touched = group.touched & live;
            if group.size == 1 {
                touched.for_each(|line| worths[line] *= 0.5);
                continue;
            }
            let odds = 1.0 / f32::from(group.size);
            touched.for_each(|line| scratch[line] = 0.0);
            for gap in group.squares {
                let spared = touched & node.spared(gap);
                (spared - node.through(gap)).for_each(|line| scratch[line] += odds);
                (spared & node.through(gap)).for_each(|line| scratch[line] += 0.5 * odds);
            }
            touched.for_each(|line| {
                shares.push(scratch[line]);
                worths[line] *= scratch[line];
            });
        }
    }

    fn rate_gaps<const N: usize>(&mut self, node: &Node<N>, live: Lines<N>) {
        let Self { ratings, worths, scratch, shares, totals, .. } = self;
        let mut shares = shares.iter();
        for group in node.groups() {
            let (touched, mut rest) = (group.touched & live, totals[0] - totals[1]);
            if group.size == 1 {
                // The mover's lines double, and the opponent's end.
                touched.for_each(|line| rest += worths[line].abs());
                ratings[group.squares.lowest()] = rest;
                continue;
            }
            touched.for_each(|line| {
                rest -= worths[line];
                scratch[line] = worths[line] / shares.next().unwrap_or(&1.0);
            });
            for gap in group.squares {
                let mut rating = rest;
                (touched & node.filled(gap, node.mover())).for_each(|line| rating += scratch[line]);
                ratings[gap] = rating;
            }
        }
    }
}
