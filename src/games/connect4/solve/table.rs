//! The bounds that have been proved, for all threads at once.
//!
//! An entry is one atomic word that holds both the key and the bound. So it needs no lock: whatever a
//! thread reads is true, and the worst that a race can do is to lose an entry.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::node::SolverNode;
use super::score::{BELOW_ALL, WinScore};
use crate::games::connect4::grid::{BOTTOM_ROW, Cells, Grid, MAX_SIDE, above};

/// 256 KiB, which takes no time to clear.
const FIRST_INDEX_BITS: u32 = 14;
/// 128 MiB.
const MAX_INDEX_BITS: u32 = 23;

/// The first entry stays until a costlier one comes. The second is always replaced.
type Bucket = [AtomicU64; 2];

pub(super) struct ProofTable {
    pub grid: Grid,
    index_bits: u32,
    buckets: Vec<Bucket>,
}

/// From the highest bit: the tag, 1 for an upper bound, 5 bits of cost, and 6 of score.
/// All zeros say "at least [`BELOW_ALL`]", which is true of any position.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

impl PackedEntry {
    fn new(key: Key, is_upper_bound: bool, score: WinScore, nodes: u64) -> Self {
        let cost = u64::from(nodes.ilog2().min(31));
        let score = (score - BELOW_ALL) as u64;
        Self(key.tag << (64 - TAG_BITS) | u64::from(is_upper_bound) << 11 | cost << 6 | score)
    }

    fn tag(self) -> u64 {
        self.0 >> (64 - TAG_BITS)
    }

    fn is_upper_bound(self) -> bool {
        self.0 >> 11 & 1 == 1
    }

    /// The logarithm of the nodes that it took to prove.
    fn cost(self) -> u64 {
        self.0 >> 6 & 31
    }

    fn score(self) -> WinScore {
        (self.0 & 63) as WinScore + BELOW_ALL
    }

    fn is_same_question(self, other: Self) -> bool {
        self.tag() == other.tag() && self.is_upper_bound() == other.is_upper_bound()
    }
}

impl ProofTable {
    pub(super) fn new(grid: Grid) -> Self {
        let index_bits = FIRST_INDEX_BITS.max(Key::min_index_bits(grid));
        Self {
            grid,
            index_bits,
            buckets: (0..1 << index_bits).map(|_| Bucket::default()).collect(),
        }
    }

    pub(super) fn slots(&self) -> u64 {
        2 << self.index_bits
    }

    pub(super) fn can_grow(&self) -> bool {
        self.index_bits < MAX_INDEX_BITS
    }

    /// A larger table with the same entries. The next bits of each key choose among its new buckets.
    pub(super) fn grown(&self) -> Self {
        let index_bits = (self.index_bits + 3).min(MAX_INDEX_BITS);
        let new_bits = index_bits - self.index_bits;
        let fill = |index: usize| {
            self.buckets[index >> new_bits].each_ref().map(|slot| {
                let entry = PackedEntry(slot.load(Relaxed));
                let differences = (entry.tag() >> (64 - index_bits)) ^ index as u64;
                let belongs_here = differences.is_multiple_of(1 << new_bits);
                AtomicU64::new(if belongs_here { entry.0 } else { 0 })
            })
        };
        Self {
            grid: self.grid,
            index_bits,
            buckets: (0..1_usize << index_bits)
                .into_par_iter()
                .map(fill)
                .collect(),
        }
    }

    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[(key.hash >> (64 - self.index_bits)) as usize]
    }

    /// Reading is apart from judging, so that the processor can wait for several buckets at once.
    #[inline(always)]
    pub(super) fn fetch(&self, key: Key) -> Fetched {
        Fetched(self.bucket(key).each_ref().map(|slot| slot.load(Relaxed)))
    }

    /// Keeps what a search for `target` found after so many nodes.
    #[inline(always)]
    pub(super) fn store(&self, key: Key, target: WinScore, score: WinScore, nodes: u64) {
        let new = PackedEntry::new(key, score < target, score, nodes);
        let [first, second] = self.bucket(key);
        let old = PackedEntry(first.load(Relaxed));
        if old.is_same_question(new) {
            first.store(new.0, Relaxed);
        } else if new.cost() >= old.cost() {
            second.store(old.0, Relaxed);
            first.store(new.0, Relaxed);
        } else {
            second.store(new.0, Relaxed);
        }
    }
}

/// The entries of one bucket.
#[derive(Clone, Copy, Default)]
pub(super) struct Fetched([u64; 2]);

impl Fetched {
    /// A lower bound of at least `target`, or an upper bound below it.
    #[inline(always)]
    pub(super) fn answer(self, key: Key, target: WinScore) -> Option<WinScore> {
        let answers = |entry: &PackedEntry| {
            entry.tag() == key.tag && entry.is_upper_bound() == (entry.score() < target)
        };
        self.0
            .map(PackedEntry)
            .into_iter()
            .find(answers)
            .map(PackedEntry::score)
    }
}

/// The one table that every solver shares, and that lasts from one command to the next.
///
/// Its entries are true whoever proved them, so it changes how soon an answer comes and nothing else.
static KEPT: Mutex<Option<Arc<ProofTable>>> = Mutex::new(None);

/// The table for this size of board. One for another size is forgotten.
pub(super) fn kept_table(grid: Grid) -> Arc<ProofTable> {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.take_if(|table| table.grid != grid);
    Arc::clone(kept.get_or_insert_with(|| Arc::new(ProofTable::new(grid))))
}

/// A larger table to go on with. Another solver may have made it already.
pub(super) fn larger_than(full: &ProofTable) -> Arc<ProofTable> {
    let newest = kept_table(full.grid);
    if newest.slots() > full.slots() {
        return newest;
    }
    let grown = Arc::new(full.grown());
    *KEPT.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&grown));
    grown
}

const TAG_BITS: u32 = 52;
const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
/// Multiplying by this gathers the top bit of each byte into the highest byte.
const GATHER: u64 = 0x0002_0408_1020_4081;
const EIGHTH_ROW: Cells = BOTTOM_ROW << 7;

/// A position's key in the table. No two positions share one, unless they are mirror images.
///
/// A column is its mover's discs with one more bit on top, which marks its height. Multiplying by an
/// odd number scatters the keys over the table and, as it can be undone, loses nothing.
/// The table finds a bucket by the key's highest bits, and keeps all the rest in the entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    /// Its highest bits choose the bucket.
    pub hash: u64,
    /// The rest of the key.
    pub tag: u64,
}

impl Key {
    #[inline(always)]
    pub(super) fn of(node: &SolverNode, grid: Grid) -> Self {
        let taken = node.taken();
        let marks = (above(taken) | (BOTTOM_ROW & grid.cells)) & !taken;
        let columns = node.mover | marks;
        // A column of eight discs has no bit left for its mark, so those columns are listed apart.
        let full = taken & EIGHTH_ROW;
        let mirrored = (grid.mirrored(columns), grid.mirrored(full));
        let (columns, full) = mirrored.min((columns, full));
        let hash = columns.wrapping_mul(SCATTER);
        // The list goes over the tag's highest 8 bits, which on such a board the bucket's place repeats.
        let list = full.wrapping_mul(GATHER) >> 56;
        let tag = (hash ^ list << (TAG_BITS - 8)) % (1 << TAG_BITS);
        Self { hash, tag }
    }

    /// How many of the hash's bits must choose the bucket, so that none of the key is lost.
    pub(super) fn min_index_bits(grid: Grid) -> u32 {
        let key_bits = if grid.rows() == MAX_SIDE { 72 } else { 64 };
        key_bits - TAG_BITS
    }
}
