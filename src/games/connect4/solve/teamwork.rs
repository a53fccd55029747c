//! How threads that search the same position keep out of each other's way.
//!
//! Each marks the positions that it is in. A thread that comes to a marked one tries its other moves
//! first, and by then the answer is often in the table. This is Weill's ABDADA.
//! A wrong or a lost mark changes only the order of the moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::key::Key;

const INDEX_BITS: u32 = 10;

/// With fewer empty cells, a position is searched too soon to be worth sharing.
pub(super) const MIN_EMPTY_TO_SHARE: i32 = 18;

pub(super) struct BusyPositions([AtomicU64; 1 << INDEX_BITS]);

impl BusyPositions {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| AtomicU64::new(0)))
    }

    pub(super) fn contains(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.hash
    }

    pub(super) fn enter(&self, key: Key) {
        self.slot(key).store(key.hash, Relaxed);
    }

    pub(super) fn leave(&self, key: Key) {
        if self.contains(key) {
            self.slot(key).store(0, Relaxed);
        }
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[(key.hash >> (64 - INDEX_BITS)) as usize]
    }
}
