//! The arithmetic of a fair draw between two parties. It knows nothing of the game.
//!
//! One party has committed to the end of a hash chain. The other then gives a nonce, and the first
//! reveals a link of the chain. The link was fixed before the nonce was known, and the nonce was given
//! before the link was, so neither party can steer or foresee the hash of the two.

use crate::hash::{from_hex, hash_bytes, to_hex};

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

/// The number that decides a draw.
pub(super) fn random_number(nonce: &str, link: &str) -> u64 {
    let hash = hash_bytes(["draw", nonce, link].map(str::as_bytes));
    (u128::from_be_bytes(hash) >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_is_uniform_whichever_party_holds_still() {
        for is_nonce_fixed in [true, false] {
            let mut counts = [0_i32; 8];
            for n in 0..16_000 {
                let (fixed, free) = ("fixed", &n.to_string());
                let (nonce, link) =
                    if is_nonce_fixed { (fixed, &**free) } else { (&**free, fixed) };
                counts[(random_number(nonce, link) % 8) as usize] += 1;
            }
            assert!(counts.iter().all(|count| (count - 2_000).abs() < 150), "{counts:?}");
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
