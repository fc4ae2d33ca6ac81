use std::collections::BinaryHeap;

/// The items by ascending key, with equals in the order given.
///
/// Each use of the standard library's sort would add about 4 KB to the gzipped page.
pub(crate) fn sorted_by_key<T: Copy, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    let heap: BinaryHeap<_> = items.iter().map(key).zip(0..).collect();
    heap.into_sorted_vec().into_iter().map(|(_, index): (K, usize)| items[index]).collect()
}
