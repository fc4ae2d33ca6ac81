//! The arithmetic of a fair draw between two parties, for any odds. It knows nothing of the game.
//!
//! One party has committed to the end of a hash chain. The other then gives a nonce, and the first
//! reveals a link of the chain. The link was fixed before the nonce was known, and the nonce was given
//! before the link was, so neither party can steer or foresee the hash of the two.

use crate::hash::{from_hex, hash, hash_bytes, to_hex};

/// More than the 54 actions of the longest game with chance, each of which has a link of its own.
const LENGTH: usize = 64;

/// A hash chain. Its end is public, and revealing a link gives away only those nearer to the end.
pub(super) struct Chain([u8; 16]);

impl Chain {
    pub(super) fn new(seed: &str) -> Self {
        Self(hash_bytes([b"chain", seed.as_bytes()]))
    }

    pub(super) fn end(&self) -> String {
        follow(self.0, LENGTH)
    }

    /// The link for a draw that is made after so many actions.
    pub(super) fn link(&self, depth: usize) -> Option<String> {
        Some(follow(self.0, LENGTH.checked_sub(depth + 1)?))
    }

    /// Whether this is the link for that depth, in the chain with that end.
    pub(super) fn leads_to(end: &str, link: &str, depth: usize) -> bool {
        from_hex(link).is_some_and(|link| follow(link, depth + 1) == end)
    }
}

fn follow(link: [u8; 16], steps: usize) -> String {
    to_hex((0..steps).fold(link, |link, _| hash_bytes([b"link", &link[..]])))
}

/// Picks one of some outcomes, each with a chance in proportion to its weight.
pub(super) fn pick<T: Copy>(nonce: &str, link: &str, odds: &[(T, u32)]) -> Option<T> {
    let total = odds.iter().map(|&(_, weight)| u64::from(weight)).sum();
    let random = u64::from_str_radix(&hash(&["draw", nonce, link])[..16], 16).ok()?;
    let mut rest = random.checked_rem(total)?;
    for &(outcome, weight) in odds {
        match rest.checked_sub(weight.into()) {
            Some(later) => rest = later,
            None => return Some(outcome),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_come_up_by_their_odds_whichever_party_holds_still() {
        let odds = [(0, 2), (1, 0), (2, 1), (3, 5)];
        for is_nonce_fixed in [true, false] {
            let mut counts = [0_i32; 4];
            for n in 0..16_000 {
                let (fixed, free) = ("fixed", &n.to_string());
                let (nonce, link) =
                    if is_nonce_fixed { (fixed, &**free) } else { (&**free, fixed) };
                counts[pick(nonce, link, &odds).unwrap()] += 1;
            }
            assert_eq!(counts[1], 0);
            for (outcome, weight) in odds {
                assert!((counts[outcome] - weight as i32 * 2_000).abs() < 250, "{counts:?}");
            }
        }
    }

    #[test]
    fn a_link_serves_one_depth_only() {
        let chain = Chain::new("seed");
        let link = chain.link(5).unwrap();
        let fits: Vec<_> =
            (0..LENGTH).filter(|&at| Chain::leads_to(&chain.end(), &link, at)).collect();
        assert_eq!((fits, chain.link(LENGTH)), (vec![5], None));
    }
}
