use std::collections::BinaryHeap;

/// The places of some keys by ascending key, with equals in the order given.
///
/// Each use of the standard library's sort would add about 4 KB to the gzipped page.
pub(crate) fn places_in_order(keys: Vec<i64>) -> Vec<usize> {
    let heap: BinaryHeap<_> = keys.into_iter().zip(0..).collect();
    heap.into_sorted_vec().into_iter().map(|(_, place)| place).collect()
}
