//! A table of results that never outgrows its budget.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// One large map would stall Ctrl-C each time that it doubled. Small ones grow in turn.
const SHARDS: usize = 64;

/// A cache that holds whole keys, starts empty, and forgets a part of itself when it is full.
pub(crate) struct Memo<K: Send + 'static, V: Send + 'static> {
    shards: Vec<FxHashMap<K, V>>,
    shard_limit: usize,
}

impl<K: Hash + Eq + Send, V: Send> Memo<K, V> {
    /// A memo whose entries take at most `mebibytes`, not counting what they own on the heap.
    pub(crate) fn new(mebibytes: usize) -> Self {
        let slots = (mebibytes << 20) / SHARDS / (size_of::<(K, V)>() + 1);
        // A map has a power of two of slots, and doubles when seven eighths are in use.
        let shard_limit = (1 << slots.max(8).ilog2()) / 8 * 7;
        Self {
            shards: (0..SHARDS).map(|_| FxHashMap::default()).collect(),
            shard_limit,
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        self.shards[shard_of(key)].get(key)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: K, value: V) {
        let shard = &mut self.shards[shard_of(&key)];
        if shard.len() >= self.shard_limit {
            shard.clear();
        }
        shard.insert(key, value);
    }
}

/// A map uses the lowest bits of a hash and the highest seven, so take those in between. A hash has as many bits
/// as a `usize`, which is only 32 in WebAssembly.
#[inline(always)]
fn shard_of(key: &impl Hash) -> usize {
    let hash = FxBuildHasher.hash_one(key) as usize;
    (hash >> (usize::BITS - 7 - SHARDS.ilog2())) % SHARDS
}

impl<K: Send + 'static, V: Send + 'static> Drop for Memo<K, V> {
    /// Freeing millions of entries takes long enough to feel, so the prompt does not wait for it.
    fn drop(&mut self) {
        if self.shards.iter().map(FxHashMap::len).sum::<usize>() > 200_000 {
            let shards = std::mem::take(&mut self.shards);
            // If no thread can be started, the closure is dropped here, and the entries with it.
            let _ = std::thread::Builder::new().spawn(move || drop(shards));
        }
    }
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
            assert!((500..2000).contains(&shard.len()));
        }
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
