//! The memory of searched positions, which searches and threads share.

use std::collections::TryReserveError;
use std::fmt;
use std::ops::{Add, BitXor};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

/// Two independent 64-bit hashes of a question about a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    /// Picks the bucket.
    place: u64,
    /// Is stored whole, and tells apart the keys that share a bucket.
    check: u64,
}

impl Key {
    /// The key of an empty sequence.
    pub(crate) const START: Self =
        Self { place: 0x243f_6a88_85a3_08d3, check: 0x1319_8a2e_0370_7344 };

    pub(crate) fn of(word: u64) -> Self {
        Self::START.then(word).then(0)
    }

    /// The key of a sequence that goes on with `word`.
    #[inline(always)]
    pub(crate) fn then(self, word: u64) -> Self {
        let stir = |lane: u64, odd: u64| {
            let product = lane.wrapping_mul(odd);
            product ^ product >> 32
        };
        Self {
            place: stir(self.place ^ word, 0x9e37_79b9_7f4a_7c15),
            // After one round, a change in the top bit could be undone by the next word.
            check: stir(stir(self.check ^ word, 0xd6e8_feb8_6659_fd93), 0xbf58_476d_1ce4_e5b9),
        }
    }
}

/// The key of a collection in no order, in which an item may come twice.
impl Add for Key {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            place: self.place.wrapping_add(other.place),
            check: self.check.wrapping_add(other.check),
        }
    }
}

/// The key of a set, with an item put in or taken out.
impl BitXor for Key {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self { place: self.place ^ other.place, check: self.check ^ other.check }
    }
}

/// The bits of an entry that are the search's own. Above them lie its effort and its generation.
const DATA_BITS: u32 = 48;

/// The check is stored XORed with the rest, so an entry that two threads tore matches no key.
#[derive(Default)]
struct Entry {
    seal: AtomicU64,
    contents: AtomicU64,
}

impl Entry {
    fn read(&self, key: Key) -> Option<u64> {
        let contents = self.contents.load(Relaxed);
        (self.seal.load(Relaxed) ^ contents == key.check).then_some(contents)
    }
}

/// The first entry keeps what took the most effort, and the second what came last.
type Bucket = [Entry; 2];

pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    generation: AtomicU8,
}

impl TranspositionTable {
    pub(crate) fn new(bytes: usize) -> Result<Self, TryReserveError> {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        buckets.resize_with(count, Bucket::default);
        Ok(Self { buckets, generation: AtomicU8::new(0) })
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    /// Lets what is stored from now on displace all that came before, however dear that was.
    pub(crate) fn age(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    fn bucket(&self, key: Key) -> &Bucket {
        // Beyond 128 GiB, the rest of a table would go unused.
        let count = (self.buckets.len() as u64).min(1 << 32);
        &self.buckets[(((key.place >> 32) * count) >> 32) as usize]
    }

    pub(crate) fn get(&self, key: Key) -> Option<u64> {
        let [dearest, latest] = self.bucket(key);
        dearest.read(key).or_else(|| latest.read(key)).map(|contents| contents % (1 << DATA_BITS))
    }

    /// Stores up to 48 bits of data. `effort` grows with the logarithm of the work that it saves.
    pub(crate) fn put(&self, key: Key, effort: u8, data: u64) {
        assert!(data >> DATA_BITS == 0);
        let generation = self.generation.load(Relaxed);
        let [dearest, latest] = self.bucket(key);
        let [its_generation, its_effort, ..] = dearest.contents.load(Relaxed).to_be_bytes();
        let displaces =
            effort >= its_effort || generation != its_generation || dearest.read(key).is_some();
        let entry = if displaces { dearest } else { latest };
        let contents = u64::from(u16::from_be_bytes([generation, effort])) << DATA_BITS | data;
        entry.contents.store(contents, Relaxed);
        entry.seal.store(contents ^ key.check, Relaxed);
    }
}

impl fmt::Debug for TranspositionTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TranspositionTable").field("bytes", &self.bytes()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Key;

    #[test]
    fn sparse_words_in_a_row_do_not_cancel() {
        let words: Vec<u64> =
            (0..64).flat_map(|a| (0..=a).map(move |b| 1 << a | 1 << b)).chain([0]).collect();
        let firsts = (0..64).map(|bit| 1 << bit).chain([0]);
        let checks =
            firsts.flat_map(|a| words.iter().map(move |&b| Key::START.then(a).then(b).check));
        assert_eq!(checks.collect::<HashSet<_>>().len(), 65 * words.len());
    }
}
