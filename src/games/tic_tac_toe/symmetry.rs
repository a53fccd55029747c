//! The turns and flips that map a board onto itself. They map lines to lines, so they keep every value.

use super::{CellSet, Position};

/// Eight symmetries for a square board and four for an oblong one. The first changes nothing.
#[derive(Debug)]
pub(crate) struct Symmetries {
    count: usize,
    /// For each byte of a bitboard and each value of that byte, its image under each symmetry.
    by_byte: Vec<[[u64; 8]; 256]>,
}

impl Symmetries {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let count = if rows == cols { 8 } else { 4 };
        let mut by_byte = vec![[[0; 8]; 256]; (rows * cols).div_ceil(8)];
        for index in 0..rows * cols {
            let table = &mut by_byte[index / 8];
            let bit = 1 << (index % 8);
            let images: [u64; 8] =
                std::array::from_fn(|symmetry| 1 << image_of(index, symmetry % count, rows, cols));
            // The bytes whose highest bit is this one are the smaller bytes with it added.
            for smaller in 0..bit {
                let without = table[smaller];
                table[bit | smaller] =
                    std::array::from_fn(|symmetry| without[symmetry] | images[symmetry]);
            }
        }
        Self { count, by_byte }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The image of `cells` under each symmetry. On an oblong board the last four repeat the first four.
    #[inline]
    pub(crate) fn images(&self, cells: CellSet) -> [CellSet; 8] {
        let mut images = [0; 8];
        for (table, byte) in self.by_byte.iter().zip(cells.0.to_le_bytes()) {
            let parts = &table[usize::from(byte)];
            images = std::array::from_fn(|symmetry| images[symmetry] | parts[symmetry]);
        }
        images.map(CellSet)
    }

    /// The one image that stands for the position and all its images: the least.
    #[inline]
    pub(crate) fn canonical(&self, position: &Position) -> Position {
        let movers = self.images(position.mover());
        let opponents = self.images(position.opponent());
        // One wide number compares faster than a pair.
        let packed = |symmetry: usize| {
            u128::from(movers[symmetry].0) << 64 | u128::from(opponents[symmetry].0)
        };
        let mut least = packed(0);
        for symmetry in 1..self.count {
            least = least.min(packed(symmetry));
        }
        Position::of(
            position.turn(),
            CellSet((least >> 64) as u64),
            CellSet(least as u64),
        )
    }
}

/// Where a symmetry takes a cell. Its three bits say whether to flip the rows, flip the columns, and swap the two.
fn image_of(index: usize, symmetry: usize, rows: usize, cols: usize) -> usize {
    let mut row = index / cols;
    let mut col = index % cols;
    if symmetry & 1 != 0 {
        row = rows - 1 - row;
    }
    if symmetry & 2 != 0 {
        col = cols - 1 - col;
    }
    if symmetry & 4 != 0 {
        std::mem::swap(&mut row, &mut col);
    }
    row * cols + col
}
