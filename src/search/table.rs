//! The transposition table: moves played in another order can reach the same position, so its value is kept.

use std::hash::Hash;

use super::{Bound, Cutoff, Game, Window};
use crate::base::words::{grouped, worded};
use crate::base::{Memo, Stop, Value};

/// With the other tables and the paths that the entries came by, this stays under 1 GiB.
const MAX_MEBIBYTES: usize = 700;

worded! {
    /// Which positions share an entry.
    pub(crate) enum TableMode {
        Off = "off",
        On = "on",
        /// Those that a turn or a flip of the board makes alike, too.
        Symmetry = "symmetry",
    }
}

/// What searching a position has shown. `V` is the type of values, and `P` that of paths.
pub(crate) struct TableEntry<V, P> {
    pub value: V,
    pub bound: Bound,
    /// The path by which the position was reached when it was searched.
    pub origin: P,
}

/// An entry for each position `K` and depth left. It never forgets.
pub(crate) struct TranspositionTable<K: Send + 'static, V: Send + 'static, P: Send + 'static> {
    entries: Memo<(K, u32), TableEntry<V, P>>,
    cutoff: Cutoff,
}

impl<K: Hash + Eq + Send, V: Ord + Send, P: Send> TranspositionTable<K, V, P> {
    pub(crate) fn new(cutoff: Cutoff) -> Self {
        Self {
            entries: Memo::new(MAX_MEBIBYTES),
            cutoff,
        }
    }

    /// The entry, if it settles the position for this alpha and beta: a hit.
    #[inline]
    pub(crate) fn look_up(&self, key: &(K, u32), alpha: &V, beta: &V) -> Option<&TableEntry<V, P>> {
        let entry = self.entries.get(key)?;
        let is_hit = match entry.bound {
            Bound::Exact => true,
            Bound::Lower => self.cutoff.cuts(&entry.value, beta),
            Bound::Upper => self.cutoff.cuts(alpha, &entry.value),
        };
        is_hit.then_some(entry)
    }

    /// Keeps the value that a search with this alpha and beta found, in place of any older entry.
    #[inline]
    pub(crate) fn store(
        &mut self,
        key: (K, u32),
        value: V,
        alpha: &V,
        beta: &V,
        origin: P,
    ) -> Result<(), Stop> {
        let bound = self.cutoff.bound(&value, alpha, beta);
        let entry = TableEntry {
            value,
            bound,
            origin,
        };
        if self.entries.try_insert(key, entry) {
            return Ok(());
        }
        Err(self.too_large())
    }

    pub(crate) fn too_large(&self) -> Stop {
        Stop::TooLarge(format!(
            "The table has {} entries, and more would pass the 1 GiB of memory that plywise allows. \
             Lower the depth, or `set table off`.",
            grouped(self.entries.len())
        ))
    }
}

/// A table as a plain search uses it.
pub(crate) trait SearchTable<G: Game> {
    fn look_up(
        &self,
        position: &G::Position,
        depth: u32,
        window: &Window,
    ) -> Option<TableEntry<Value, Vec<G::Move>>>;

    fn store(
        &self,
        position: &G::Position,
        depth: u32,
        window: &Window,
        value: &Value,
        path: &[G::Move],
    ) -> Result<(), Stop>;
}
