//! Sets of cells as the bits of a `u64`. Bit 0 is the top left cell of an 8x8 grid, and the rest
//! follow in reading order. A smaller board lies in the middle of that grid.

const NOT_LEFT_EDGE: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_RIGHT_EDGE: u64 = 0x7f7f_7f7f_7f7f_7f7f;
/// The columns from which a step to either side stays on the grid.
pub(super) const INNER_COLUMNS: u64 = NOT_LEFT_EDGE & NOT_RIGHT_EDGE;

/// The set of one cell.
#[inline]
pub(super) fn only(cell: u8) -> u64 {
    1 << cell
}

/// The cells of a set, in reading order.
#[inline]
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros() as u8);
        cells &= cells.wrapping_sub(1);
        first
    })
}

/// The cells, and all that touch one of them along a side or at a corner.
#[inline]
pub(super) fn with_neighbours(cells: u64) -> u64 {
    let wider = cells | (cells & NOT_RIGHT_EDGE) << 1 | (cells & NOT_LEFT_EDGE) >> 1;
    wider | wider << 8 | wider >> 8
}

/// One of the eight ways to turn or flip the board. Number 0 leaves it as it is.
pub(super) fn image(mut cells: u64, symmetry: u8) -> u64 {
    if symmetry & 1 != 0 {
        // Top to bottom.
        cells = cells.swap_bytes();
    }
    if symmetry & 2 != 0 {
        // A half turn.
        cells = cells.reverse_bits();
    }
    if symmetry & 4 != 0 {
        cells = transposed(cells);
    }
    cells
}

/// Rows become columns: swap the far corners of each 2x2 block, then of each 4x4, then of the grid.
fn transposed(mut cells: u64) -> u64 {
    let top_right_corners = [
        (0x00aa_00aa_00aa_00aa, 7),
        (0x0000_cccc_0000_cccc, 14),
        (0x0000_0000_f0f0_f0f0, 28),
    ];
    for (corner, distance) in top_right_corners {
        let differing = (cells ^ cells >> distance) & corner;
        cells ^= differing | differing << distance;
    }
    cells
}

/// The number of cells along each side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum BoardWidth {
    Four = 4,
    Six = 6,
    Eight = 8,
}

impl BoardWidth {
    pub(super) const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Eight];

    pub(super) fn get(self) -> usize {
        self as usize
    }

    #[inline]
    pub(super) fn cells(self) -> u64 {
        match self {
            Self::Four => 0x0000_3c3c_3c3c_0000,
            Self::Six => 0x007e_7e7e_7e7e_7e00,
            Self::Eight => u64::MAX,
        }
    }

    #[inline]
    pub(super) fn corners(self) -> u64 {
        match self {
            Self::Four => 0x0000_2400_0024_0000,
            Self::Six => 0x0042_0000_0000_4200,
            Self::Eight => 0x8100_0000_0000_0081,
        }
    }

    /// The cell in a row and a column of the board, counted from 0.
    pub(super) fn cell(self, row: usize, column: usize) -> u8 {
        ((row + self.margin()) * 8 + column + self.margin()) as u8
    }

    /// The row and the column of a cell, counted from 0.
    pub(super) fn place(self, cell: u8) -> (usize, usize) {
        let cell = usize::from(cell);
        (cell / 8 - self.margin(), cell % 8 - self.margin())
    }

    /// The rows of the grid that lie above the board.
    fn margin(self) -> usize {
        (8 - self.get()) / 2
    }
}
