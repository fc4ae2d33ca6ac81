//! The moves that are worth trying, and their ratings.

use crate::quantum::evaluation::line_odds::LineOdds;
use crate::quantum::position::node::{Gap, Group, Node, Step};
use crate::quantum::position::sets::{Lines, Squares};

/// A spooky move. It closes a loop if its gaps are in one group. A lone landing is one gap twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) rating: f32,
    pub(crate) gaps: [Gap; 2],
}

impl Move {
    /// The mark of a link is in one square whenever the gap is on the other's side. The opponent
    /// collapses a loop, so that is worth its worse landing, which is put first.
    pub(crate) fn rated<const N: usize>(node: &Node<N>, odds: &LineOdds, a: Gap, b: Gap) -> Self {
        let [in_a, in_b] = [a, b].map(|gap| odds.ratings[gap.index()]);
        if a.group == b.group {
            let (rating, gaps) = if in_a <= in_b { (in_a, [a, b]) } else { (in_b, [b, a]) };
            return Self { rating, gaps };
        }
        let [size_a, size_b] = [a, b].map(|gap| f32::from(node.group(gap).size));
        Self { rating: (size_b * in_a + size_a * in_b) / (size_a + size_b), gaps: [a, b] }
    }

    pub(crate) fn squares(self) -> [u8; 2] {
        self.gaps.map(|gap| gap.square)
    }

    pub(crate) fn closes(self) -> bool {
        self.gaps[0].group == self.gaps[1].group
    }

    /// What may come of it. The choice is the opponent's.
    pub(crate) fn steps(self) -> impl Iterator<Item = Step> {
        let [a, b] = self.gaps;
        let steps = [if self.closes() { Step::Land(a) } else { Step::Link(a, b) }, Step::Land(b)];
        steps.into_iter().take(1 + usize::from(self.closes() && a != b))
    }
}

/// Which moves are wanted, and in what order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveFilter<const N: usize> {
    pub(crate) live: Lines<N>,
    /// Whether a tie-break may matter, so that outcomes with the same lines may still differ.
    pub(crate) ages_matter: bool,
    /// A link must have an end in these squares.
    pub(crate) link_to: Squares,
    /// What is added to the rating of a move that closes a loop.
    pub(crate) closing_bonus: f32,
}

/// The moves of every node along a line of play, the latest node's last.
#[derive(Debug, Default)]
pub(crate) struct MoveStack {
    pub(crate) stack: Vec<Move>,
    ends: Vec<Gap>,
}

impl MoveStack {
    /// Adds a node's moves, less those that can be no better than another.
    pub(crate) fn add<const N: usize>(
        &mut self,
        node: &Node<N>,
        odds: &LineOdds,
        filter: MoveFilter<N>,
    ) {
        let Self { stack, ends } = self;
        let rated = |a, b| Move::rated(node, odds, a, b);
        let wanted =
            |a: Gap, b: Gap| filter.link_to.has(a.index()) || filter.link_to.has(b.index());
        ends.clear();
        for (place, group) in node.groups().iter().enumerate() {
            let gap = |square| Gap::new(square, place);
            let [linkable, mut closable] = if group.size > 1 {
                useful_gaps(node, group, filter)
            } else {
                // Of lone squares on the same lines, the first stands for all, and links to the second.
                let lines = group.touched & filter.live;
                let is_twin =
                    |other: &Group<N>| other.size == 1 && other.touched & filter.live == lines;
                let earlier = &node.groups()[..place];
                if let Some(first) = earlier.iter().position(is_twin) {
                    let twin = Gap::new(earlier[first].squares.lowest(), first);
                    let link = rated(twin, gap(group.squares.lowest()));
                    if !earlier[first + 1..].iter().any(is_twin) && wanted(twin, link.gaps[1]) {
                        stack.push(link);
                    }
                    continue;
                }
                if node.groups().len() == 1 {
                    stack.push(Move { rating: 0.0, gaps: [gap(group.squares.lowest()); 2] });
                }
                [group.squares, Squares::default()]
            };
            while let Some(a) = closable.next() {
                let closings = closable.map(|b| rated(gap(a), gap(b)));
                stack.extend(
                    closings.map(|it| Move { rating: it.rating + filter.closing_bonus, ..it }),
                );
            }
            let earlier = ends.len();
            for b in linkable.map(gap) {
                if filter.link_to.has(b.index()) {
                    stack.extend(ends[..earlier].iter().map(|&a| rated(a, b)));
                } else {
                    stack.extend(
                        ends[..earlier].iter().filter(|&&a| wanted(a, b)).map(|&a| rated(a, b)),
                    );
                }
                ends.push(b);
            }
        }
    }

    /// Rates each loop from `start` on by the mean of its landings, as a coin collapses it.
    pub(crate) fn suit_chance(&mut self, start: usize, odds: &LineOdds) {
        for each in self.stack[start..].iter_mut().filter(|each| each.closes()) {
            let [worse, better] = each.gaps.map(|gap| odds.ratings[gap.index()]);
            each.rating += (better - worse) / 2.0;
        }
    }

    /// Brings the best of the moves from `place` on to that place. Most nodes need only their first
    /// few moves, or all in any order, so this is cheaper than a sort.
    pub(crate) fn bring_best_to(&mut self, place: usize) {
        let rest = &mut self.stack[place..];
        let (mut best, mut top) = (0, f32::MIN);
        for (at, each) in rest.iter().enumerate() {
            if each.rating > top {
                (best, top) = (at, each.rating);
            }
        }
        rest.swap(0, best);
    }
}

/// A group's gaps for links, and for closings, which need two.
///
/// One landing outdoes another if it spares every line of the mover's that the other does, and
/// blocks every line of the opponent's that the other does.
fn useful_gaps<const N: usize>(
    node: &Node<N>,
    group: &Group<N>,
    filter: MoveFilter<N>,
) -> [Squares; 2] {
    let (touched, own) = (group.touched & filter.live, Lines::of(node.mover()));
    if filter.ages_matter && !touched.is_empty() {
        return [group.squares; 2];
    }
    let gains = |gap| {
        let spared = node.filled(gap, node.mover());
        (touched & own & spared) | (touched - own - spared)
    };
    let mut useful = [Squares::default(); 2];
    for gap in group.squares {
        let its = gains(gap);
        let outdoes = |&other: &usize| {
            (its - gains(other)).is_empty() && (other < gap || gains(other) != its)
        };
        for gaps in &mut useful[group.squares.filter(outdoes).take(2).count()..] {
            *gaps = *gaps | Squares::only(gap);
        }
    }
    useful
}
