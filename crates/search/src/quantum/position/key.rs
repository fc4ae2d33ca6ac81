//! The keys of positions. They leave out all that can't bear on who gets which line and when:
//! subscripts, the names of the squares, the order of the groups, and every dead line.

use crate::quantum::position::node::Node;
use crate::quantum::position::sets::{ByLine, BySquare, Lines};
use crate::table::Key;

/// How many times each line's colour is mixed with its neighbours' before the lines are ranked.
const REFINEMENTS: usize = 2;

impl<const N: usize> Node<N> {
    /// The key of a `question` about the position.
    #[inline]
    pub(crate) fn key(&self, live: Lines<N>, question: u64) -> Key {
        self.key_by(live, question, |lines| lines)
    }

    /// As [`Self::key`], but nearly always the same for positions that differ only in the names of
    /// their lines. Those include mirror images, and many more once lines have died.
    pub(crate) fn canonical_key(&self, live: Lines<N>, question: u64) -> Key {
        let names = self.names(live);
        self.key_by(live, question, |lines| {
            let mut renamed = Lines::NONE;
            lines.for_each(|line| {
                renamed.0[usize::from(names[line] / 64)] |= 1 << (names[line] % 64)
            });
            renamed
        })
    }

    #[inline(always)]
    fn key_by(&self, live: Lines<N>, question: u64, rename: impl Fn(Lines<N>) -> Lines<N>) -> Key {
        let mut groups = Key::default();
        for group in self.groups() {
            let mut outcomes = Key::default();
            if group.touched.meets(live) {
                for gap in group.squares {
                    let spared = self.spared(gap);
                    let words = [live - spared, live & spared & self.through(gap)];
                    let words = words.into_iter().flat_map(|lines| rename(lines).0);
                    outcomes = outcomes + words.fold(Key::START, Key::then);
                }
            } else {
                // Such a group only passes time, and all that matters is whether it can be closed.
                outcomes = Key::START.then(u64::from(group.size > 1));
            }
            groups = groups + outcomes.then(1);
        }
        rename(live).0.into_iter().fold(groups.then(question), Key::then).then(0)
    }

    /// New numbers for the live lines, by the part that each plays. Any numbering would be sound
    /// if it kept each line's owner.
    fn names(&self, live: Lines<N>) -> ByLine<u8> {
        let stir = |colour: u32| (colour ^ colour >> 15).wrapping_mul(0x2c1b_3c6d) ^ 0x297a_2d39;
        let mut colours: ByLine<u32> = [0; 256];
        live.for_each(|line| colours[line] = 0x68e3_1da4 >> (line % 2));
        for _ in 0..REFINEMENTS {
            let mut next: ByLine<u32> = [0; 256];
            let mut outcomes: BySquare<u32> = [0; 64];
            let sum = |lines: Lines<N>| {
                let mut sum = 0_u32;
                lines.for_each(|line| sum = sum.wrapping_add(colours[line]));
                sum
            };
            for group in self.groups() {
                let parts =
                    |gap| [live - self.spared(gap), live & self.spared(gap) & self.through(gap)];
                let mut whole = 0_u32;
                for gap in group.squares {
                    let [blocked, through] = parts(gap).map(sum);
                    outcomes[gap] = stir(stir(blocked) ^ through);
                    whole = whole.wrapping_add(stir(outcomes[gap]));
                }
                for gap in group.squares {
                    let mut colour = outcomes[gap] ^ whole;
                    for lines in parts(gap) {
                        colour = stir(colour);
                        lines.for_each(|line| next[line] = next[line].wrapping_add(colour));
                    }
                }
            }
            live.for_each(|line| colours[line] = stir(stir(colours[line]) ^ next[line]));
        }
        let mut names: ByLine<u8> = [0; 256];
        live.for_each(|line| {
            names[line] = line as u8 % 2;
            let peers = live & Lines([0x5555_5555_5555_5555 << (line % 2); N]);
            peers.for_each(|peer| {
                names[line] += 2 * u8::from((colours[peer], peer) < (colours[line], line));
            });
        });
        names
    }
}
