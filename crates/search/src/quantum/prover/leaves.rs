//! Judges a claim where that takes no search: at the end of a game, and a mark or two before it.

use crate::quantum::position::live_lines::LiveLines;
use crate::quantum::position::node::{Gap, Node};
use crate::quantum::position::sets::Lines;
use crate::quantum::prover::blocking::can_block_all;
use crate::quantum::prover::claim::{Aim, Claim};

#[derive(Debug)]
pub(crate) struct Leaves {
    pub(crate) claim: Claim,
    /// The oldest mark that has decided a tie-break since [`Self::enter`]. If it was made after the
    /// node, the verdict is the same however the node was reached, and so may go in the table.
    oldest_decider: usize,
}

impl Leaves {
    pub(crate) fn new(claim: Claim) -> Self {
        Self { claim, oldest_decider: usize::MAX }
    }

    /// Starts on a node, and returns what [`Self::leave`] needs.
    pub(crate) fn enter(&mut self) -> usize {
        std::mem::replace(&mut self.oldest_decider, usize::MAX)
    }

    /// Returns the oldest mark that decided a tie-break under the node.
    pub(crate) fn leave(&mut self, outer: usize) -> usize {
        let inner = self.oldest_decider;
        self.oldest_decider = inner.min(outer);
        inner
    }

    pub(crate) fn is_attacking<const N: usize>(&self, node: &Node<N>) -> bool {
        node.mover() == self.claim.attacker
    }

    /// What the claim comes to with these lines left. If the defender has none, every aim is the same.
    pub(crate) fn aim_with<const N: usize>(&self, live: Lines<N>) -> Aim {
        let contested = !(live - Lines::of(self.claim.attacker)).is_empty();
        if contested { self.claim.aim } else { Aim::AnyLine }
    }

    pub(crate) fn marks_to_come<const N: usize>(&self, node: &Node<N>) -> usize {
        self.claim.last.saturating_sub(node.history.made).min(node.groups().len())
    }

    /// Whether it suits the mover if the next marks land in `gaps` and end the game with these lines.
    #[inline(always)]
    pub(crate) fn suits<const N: usize>(
        &mut self,
        node: &Node<N>,
        complete: Lines<N>,
        gaps: &[usize],
    ) -> bool {
        let attacks = Lines::of(self.claim.attacker);
        let met = complete.meets(attacks)
            && ((complete - attacks).is_empty()
                || self.claim.aim == Aim::Win && {
                    let (winner, decider) = node.tie_break(complete, gaps);
                    self.oldest_decider = self.oldest_decider.min(decider);
                    winner == self.claim.attacker
                });
        met == self.is_attacking(node)
    }

    /// Whether the mover gets their way, if that is plain with so many `marks` to come.
    #[inline]
    pub(crate) fn without_search<const N: usize>(
        &mut self,
        node: &Node<N>,
        lines_left: LiveLines<N>,
        marks: usize,
    ) -> Option<bool> {
        let attacking = self.is_attacking(node);
        if can_block_all(node, lines_left.live, self.claim.attacker) {
            Some(!attacking)
        } else if marks == 2 && node.groups().len() == 2 {
            Some(self.last_two(node, lines_left))
        } else if self.closes_at_once(node, lines_left) {
            Some(true)
        } else {
            // While two groups are left, the defender can pass its last mark with a link.
            (marks <= 1 + usize::from(attacking) && node.groups().len() > marks)
                .then_some(!attacking)
        }
    }

    /// Whether some group has two landings that end the game to the mover's liking.
    #[inline]
    fn closes_at_once<const N: usize>(&mut self, node: &Node<N>, lines_left: LiveLines<N>) -> bool {
        let own = lines_left.one_away & Lines::of(node.mover());
        !own.is_empty()
            && node.groups().iter().enumerate().any(|(place, group)| {
                let mut suits = |&gap: &usize| {
                    let complete = node.completed(lines_left, Gap::new(gap, place));
                    complete.meets(own) && self.suits(node, complete, &[gap])
                };
                group.touched.meets(own) && group.squares.filter(&mut suits).nth(1).is_some()
            })
    }

    /// The last two marks, by counting instead of searching.
    ///
    /// However play goes, a full board has the mover's mark in the gap of one group and the
    /// opponent's in the gap of the other. So for each landing of the mover's, count the gaps of the
    /// other group that would spoil it. The opponent closes the last loop and the mover chooses, so
    /// one spoiler can be avoided and two can't.
    fn last_two<const N: usize>(&mut self, node: &Node<N>, lines_left: LiveLines<N>) -> bool {
        let (mover, first, second) = (node.mover(), &node.groups()[0], &node.groups()[1]);
        // A link lands at either end, so the spoilers of its two ends add up.
        let mut other_end = 2;
        for (own, other) in [(first, second), (second, first)] {
            // The automatic last square leaves the mover no choice.
            let avoidable = u8::from(other.size > 1);
            let (mut fewest, mut good_landings) = (2, 0);
            for gap in own.squares {
                let spared = lines_left.live & node.filled(gap, mover);
                let mut spoilers = 0;
                for last in other.squares {
                    let complete = spared & node.filled(last, mover.opponent());
                    spoilers += u8::from(!self.suits(node, complete, &[gap, last]));
                    if spoilers == 2 {
                        break;
                    }
                }
                fewest = fewest.min(spoilers);
                good_landings += u8::from(match spared - other.touched {
                    complete if complete.is_empty() => spoilers <= avoidable,
                    complete => self.suits(node, complete, &[gap]),
                });
                if good_landings == 2 || other_end + spoilers < 2 {
                    return true;
                }
            }
            other_end = fewest;
        }
        false
    }
}
