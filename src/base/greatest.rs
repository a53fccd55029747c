//! Finding all that tie for best.

use std::cmp::Ordering;

/// The items whose key is greatest, in the order given.
pub(crate) fn greatest<I: Copy, K, C: FromIterator<I>>(
    keyed: &[(I, K)],
    compare: impl Fn(&K, &K) -> Ordering,
) -> C {
    let most = keyed
        .iter()
        .map(|(_, key)| key)
        .max_by(|one, other| compare(one, other));
    keyed
        .iter()
        .filter(|(_, key)| most.is_some_and(|most| compare(key, most).is_eq()))
        .map(|(item, _)| *item)
        .collect()
}
