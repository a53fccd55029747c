//! A table of recent results that is small enough to stay in the processor's cache.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

const SLOTS: usize = 1 << 14;

/// Each key has one slot, and a new entry replaces whatever is there. It takes no memory until it is used.
pub(crate) struct RecentCache<K, V> {
    slots: Vec<Option<(K, V)>>,
}

impl<K: Hash + Eq, V> RecentCache<K, V> {
    pub(crate) fn new() -> Self {
        Self { slots: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        let (stored_key, value) = self.slots.get(slot_of(key))?.as_ref()?;
        (stored_key == key).then_some(value)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: K, value: V) {
        if self.slots.is_empty() {
            self.slots.resize_with(SLOTS, || None);
        }
        let slot = slot_of(&key);
        self.slots[slot] = Some((key, value));
    }
}

#[inline(always)]
fn slot_of(key: &impl Hash) -> usize {
    FxBuildHasher.hash_one(key) as usize % SLOTS
}
