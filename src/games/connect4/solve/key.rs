//! A position's key in the table. No two positions share one, unless they are mirror images.
//!
//! A column is its mover's discs with one more bit on top, which marks its height. Multiplying by an
//! odd number scatters the keys over the table and, as it can be undone, loses nothing.
//! The table finds a bucket by the key's highest bits, and keeps all the rest in the entry.

use super::node::SolverNode;
use crate::games::connect4::grid::{BOTTOM_ROW, Cells, Grid, MAX_SIDE, above};

pub(super) const TAG_BITS: u32 = 52;
const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
/// Multiplying by this gathers the top bit of each byte into the highest byte.
const GATHER: u64 = 0x0002_0408_1020_4081;
const EIGHTH_ROW: Cells = BOTTOM_ROW << 7;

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
