//! One pass over the live lines, which rates every gap that the next mark could land in.
//!
//! A line is worth its chance of being completed, if each group takes any of its outcomes with
//! equal odds and a gap is as likely to go to either player. That is an average over outcomes, so a
//! link's rating follows from the landings in its two squares.

use super::node::Node;
use super::sets::{ByLine, BySquare, Lines};

/// The latest survey, and the room to make the next.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    /// What each line would be worth if it were certain.
    pub(super) taste: ByLine<f32>,
    /// By gap, the mover's lines less the opponent's, once the next mark has landed there.
    pub(super) ratings: BySquare<f32>,
    /// The worth of each live line.
    pub(super) worths: ByLine<f32>,
    /// The sums of the mover's and of the opponent's.
    pub(super) totals: [f32; 2],
    scratch: ByLine<f32>,
    /// For each group of several squares in turn, the chance that it gives each line.
    shares: Vec<f32>,
}

impl Survey {
    pub(super) fn new() -> Box<Self> {
        let (taste, worths, scratch) = ([1.0; 256], [0.0; 256], [0.0; 256]);
        let (ratings, totals, shares) = ([0.0; 64], [0.0; 2], Vec::new());
        Box::new(Self { taste, ratings, worths, totals, scratch, shares })
    }

    /// Surveys a node. `stress` may change each line's worth, which is below 0 for the opponent's.
    #[inline]
    pub(super) fn take<const N: usize>(
        &mut self,
        node: &Node<N>,
        live: Lines<N>,
        stress: impl Fn(usize, f32) -> f32,
    ) {
        let own = Lines::of(node.mover());
        (live & own).for_each(|line| self.worths[line] = self.taste[line]);
        (live - own).for_each(|line| self.worths[line] = -self.taste[line]);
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
