//! Finding all that tie for best.

use std::cmp::Ordering;

/// The items whose key is greatest, in the order given.
pub(crate) fn greatest<I: Copy, K, C: FromIterator<I>>(
    keyed: &[(I, K)],
    compare: impl Fn(&K, &K) -> Ordering,
) -> C {
    let keys = keyed.iter().map(|(_, key)| key);
    let Some(greatest_key) = keys.max_by(|one, other| compare(one, other)) else {
        return C::from_iter([]);
    };
    keyed
        .iter()
        .filter(|(_, key)| compare(key, greatest_key).is_eq())
        .map(|(item, _)| *item)
        .collect()
}
