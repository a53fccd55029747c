//! The board's cells as the bits of one number, so that one operation works on all of them.
//!
//! Each column has a byte, whatever the size of the board. These are the bits of 6x7:
//!
//! ```text
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```

/// A set of cells.
pub(super) type Cells = u64;

/// The most rows, and the most columns.
pub(super) const MAX_SIDE: usize = 8;
pub(super) const BOTTOM_ROW: Cells = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    /// Every cell of the board.
    pub cells: Cells,
}

impl Grid {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let in_columns = Cells::MAX >> (8 * (MAX_SIDE - columns));
        Self {
            cells: lowest_rows(rows) & in_columns,
        }
    }

    pub(super) fn rows(self) -> usize {
        (self.cells as u8).trailing_ones() as usize
    }

    pub(super) fn columns(self) -> usize {
        MAX_SIDE - self.cells.leading_zeros() as usize / 8
    }

    pub(super) fn is_standard_or_smaller(self) -> bool {
        self.rows() <= 6 && self.columns() <= 7
    }

    /// The cells that a disc can land on: the lowest empty one of each column.
    pub(super) fn playable(self, taken: Cells) -> Cells {
        (taken << 1 | BOTTOM_ROW) & !taken & self.cells
    }

    /// The same cells, with left and right changed over.
    pub(super) fn mirrored(self, cells: Cells) -> Cells {
        cells.swap_bytes() >> (8 * (MAX_SIDE - self.columns()))
    }

    /// The middle column, or the middle two.
    pub(super) fn centre(self) -> Cells {
        let columns = self.columns();
        column((columns - 1) / 2) | column(columns / 2)
    }

    /// The top row, and every second row below it.
    pub(super) fn top_and_alternate_rows(self) -> Cells {
        let alternate = if self.rows().is_multiple_of(2) {
            0b1010_1010
        } else {
            0b0101_0101
        };
        (BOTTOM_ROW * alternate) & self.cells
    }

    /// The rows that fall to the side to move in the last column to be filled, when neither side can
    /// play elsewhere. The side that makes the game's last move gets the top one.
    pub(super) fn rows_of_mover(self, empty_cells: u32) -> Cells {
        if empty_cells % 2 == 1 {
            self.top_and_alternate_rows()
        } else {
            !self.top_and_alternate_rows()
        }
    }

    /// Each cell on its own, row by row from the top.
    pub(super) fn in_reading_order(self) -> impl Iterator<Item = Cells> {
        let rows = (0..self.rows()).rev();
        rows.flat_map(move |row| (0..self.columns()).map(move |column| cell(row, column)))
    }

    /// The cell at a place in reading order, counted from 0.
    pub(super) fn cell_at(self, square: usize) -> Cells {
        cell(
            self.rows() - 1 - square / self.columns(),
            square % self.columns(),
        )
    }

    /// A cell's place in reading order, counted from 0.
    pub(super) fn square(self, cell: Cells) -> usize {
        (self.rows() - 1 - row_of(cell)) * self.columns() + column_of(cell)
    }
}

/// Rows count from 0 at the bottom, and columns from 0 at the left.
pub(super) fn cell(row: usize, column: usize) -> Cells {
    1 << (8 * column + row)
}

pub(super) fn row_of(cell: Cells) -> usize {
    cell.trailing_zeros() as usize % 8
}

pub(super) fn column_of(cell: Cells) -> usize {
    cell.trailing_zeros() as usize / 8
}

pub(super) fn column(column: usize) -> Cells {
    0xFF << (8 * column)
}

pub(super) const fn lowest_rows(rows: usize) -> Cells {
    BOTTOM_ROW * ((1 << rows) - 1)
}

/// The cell directly below each of these.
pub(super) fn below(cells: Cells) -> Cells {
    (cells & !BOTTOM_ROW) >> 1
}

/// The cell directly above each of these. It may be off the board.
pub(super) fn above(cells: Cells) -> Cells {
    cells << 1 & !BOTTOM_ROW
}

/// Every cell that has one of these lower in its column.
pub(super) fn all_above(cells: Cells) -> Cells {
    let mut higher = above(cells);
    for rows in [1, 2, 4] {
        higher |= higher << rows & !lowest_rows(rows);
    }
    higher
}

/// Each cell on its own, from the left.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}
