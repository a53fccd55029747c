//! The turns and flips that map a board onto itself. They map windows to windows, so they keep every value.

use super::{Cell, CellSet, Position};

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
        let image = |index: usize, symmetry: usize| {
            let row = if symmetry & 1 == 0 {
                index / cols
            } else {
                rows - 1 - index / cols
            };
            let col = if symmetry & 2 == 0 {
                index % cols
            } else {
                cols - 1 - index % cols
            };
            if symmetry & 4 == 0 {
                row * cols + col
            } else {
                col * cols + row
            }
        };
        let mut by_byte = vec![[[0; 8]; 256]; (rows * cols).div_ceil(8)];
        for index in 0..rows * cols {
            let images: [u64; 8] =
                std::array::from_fn(|symmetry| 1 << image(index, symmetry % count));
            let (table, bit) = (&mut by_byte[index / 8], 1 << (index % 8));
            for lower in 0..bit {
                table[bit | lower] =
                    std::array::from_fn(|symmetry| table[lower][symmetry] | images[symmetry]);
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
        let (movers, opponents) = (
            self.images(position.mover()),
            self.images(position.opponent()),
        );
        let packed = |symmetry: usize| {
            u128::from(movers[symmetry].0) << 64 | u128::from(opponents[symmetry].0)
        };
        let least = (1..self.count).map(packed).fold(packed(0), u128::min);
        Position::of(
            position.turn(),
            CellSet((least >> 64) as u64),
            CellSet(least as u64),
        )
    }

    /// The moves that are the same as `cell` by a symmetry of the position, `cell` included.
    pub(crate) fn twins(&self, position: &Position, cell: Cell) -> CellSet {
        let (movers, opponents) = (
            self.images(position.mover()),
            self.images(position.opponent()),
        );
        let cells = self.images(cell.into());
        let keeps = |&symmetry: &usize| {
            (movers[symmetry], opponents[symmetry]) == (movers[0], opponents[0])
        };
        (0..self.count)
            .filter(keeps)
            .fold(CellSet::EMPTY, |twins, symmetry| twins | cells[symmetry])
    }
}
