//! Tables of results that never outgrow their budgets.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// One large map would stall Ctrl-C each time that it doubled. Small ones grow in turn.
const SHARDS: usize = 64;

/// A table that holds whole keys, starts empty, and forgets a part of itself when it is full.
pub(crate) struct Memo<K: Send + 'static, V: Send + 'static> {
    shards: Vec<Shard<K, V>>,
}

impl<K: Hash + Eq + Send, V: Send> Memo<K, V> {
    /// A memo whose entries take at most `mebibytes`, and half as much again for what they own on the heap.
    pub(crate) fn new(mebibytes: usize) -> Self {
        Self {
            shards: empty_shards(mebibytes).collect(),
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        self.shards[shard_of(key)].map.get(key)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: K, value: V) {
        self.insert_owning(key, value, 0);
    }

    /// For a value that owns `heap_bytes` besides its own size.
    #[inline(always)]
    pub(crate) fn insert_owning(&mut self, key: K, value: V, heap_bytes: usize) {
        self.shards[shard_of(&key)].insert(key, value, heap_bytes);
    }

    /// Inserts only if that takes no forgetting, and says whether it did.
    #[inline(always)]
    pub(crate) fn try_insert(&mut self, key: K, value: V) -> bool {
        let shard = &mut self.shards[shard_of(&key)];
        if shard.map.len() >= shard.max_entries {
            return false;
        }
        shard.map.insert(key, value);
        true
    }

    pub(crate) fn len(&self) -> usize {
        self.shards.iter().map(|shard| shard.map.len()).sum()
    }
}

/// A [`Memo`] that several threads can use at once.
pub(crate) struct SharedMemo<K: Send + 'static, V: Send + 'static> {
    shards: Vec<Mutex<Shard<K, V>>>,
}

impl<K: Hash + Eq + Send, V: Clone + Send> SharedMemo<K, V> {
    pub(crate) fn new(mebibytes: usize) -> Self {
        Self {
            shards: empty_shards(mebibytes).map(Mutex::new).collect(),
        }
    }

    pub(crate) fn get(&self, key: &K) -> Option<V> {
        lock(&self.shards[shard_of(key)]).map.get(key).cloned()
    }

    pub(crate) fn insert(&self, key: K, value: V) {
        lock(&self.shards[shard_of(&key)]).insert(key, value, 0);
    }
}

fn lock<T>(shard: &Mutex<T>) -> MutexGuard<'_, T> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One of the small maps that make up a memo.
struct Shard<K, V> {
    map: FxHashMap<K, V>,
    max_entries: usize,
    heap_bytes: usize,
    max_heap_bytes: usize,
}

impl<K: Hash + Eq, V> Shard<K, V> {
    #[inline(always)]
    fn insert(&mut self, key: K, value: V, heap_bytes: usize) {
        if heap_bytes > self.max_heap_bytes {
            return;
        }
        let is_heap_full = self.heap_bytes + heap_bytes > self.max_heap_bytes;
        if self.map.len() >= self.max_entries || is_heap_full {
            self.map.clear();
            self.heap_bytes = 0;
        }
        self.heap_bytes += heap_bytes;
        self.map.insert(key, value);
    }
}

fn empty_shards<K, V>(mebibytes: usize) -> impl Iterator<Item = Shard<K, V>> {
    let bytes = (mebibytes << 20) / SHARDS;
    let slots = bytes / (size_of::<(K, V)>() + 1);
    // A map has a power of two of slots, and doubles when seven eighths are in use.
    let max_entries = (1 << slots.max(8).ilog2()) / 8 * 7;
    (0..SHARDS).map(move |_| Shard {
        map: FxHashMap::default(),
        max_entries,
        heap_bytes: 0,
        max_heap_bytes: bytes / 2,
    })
}

/// A map uses the lowest bits of a hash and the highest seven, so take those in between. A hash has as many bits
/// as a `usize`, which is only 32 in WebAssembly.
#[inline(always)]
fn shard_of(key: &impl Hash) -> usize {
    let hash = FxBuildHasher.hash_one(key) as usize;
    (hash >> (usize::BITS - 7 - SHARDS.ilog2())) % SHARDS
}

impl<K: Send + 'static, V: Send + 'static> Drop for Memo<K, V> {
    fn drop(&mut self) {
        let entries = self.shards.iter().map(|shard| shard.map.len()).sum();
        free(Box::new(std::mem::take(&mut self.shards)), entries);
    }
}

impl<K: Send + 'static, V: Send + 'static> Drop for SharedMemo<K, V> {
    fn drop(&mut self) {
        let entries = self.shards.iter().map(|shard| lock(shard).map.len()).sum();
        free(Box::new(std::mem::take(&mut self.shards)), entries);
    }
}

/// Freeing millions of entries takes long enough to feel, so the prompt does not wait for it.
fn free(shards: Box<dyn Send>, entries: usize) {
    if entries > 200_000 {
        // If no thread can be started, the closure is dropped here, and the entries with it.
        let _ = std::thread::Builder::new().spawn(move || drop(shards));
    }
}

const SLOTS: usize = 1 << 14;

/// A table of recent results that is small enough to stay in the processor's cache.
///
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_spread_over_all_the_shards() {
        let mut memo = Memo::new(16);
        for key in 0..64_000_u64 {
            memo.insert((key, 3_u32), ());
        }
        for shard in &memo.shards {
            assert!((500..2000).contains(&shard.map.len()));
        }
    }

    #[test]
    fn what_entries_own_counts_too() {
        let mut memo = Memo::new(1);
        for key in 0..10_000_u64 {
            memo.insert_owning(key, vec![0_u8; 4096], 4096);
        }
        assert!((1..=256).contains(&memo.len()));
    }

    #[test]
    fn a_full_memo_forgets_but_never_lies() {
        let mut memo = Memo::new(1);
        for key in 0..500_000_u64 {
            memo.insert(key, key * 3);
        }
        let kept: Vec<u64> = (0..500_000).filter(|key| memo.get(key).is_some()).collect();
        assert!((1..(1 << 20) / 16).contains(&kept.len()));
        assert!(kept.iter().all(|key| memo.get(key) == Some(&(key * 3))));
    }
}
