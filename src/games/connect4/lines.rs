//! Lines of four cells. A line is known by its direction and by its first cell, the lowest bit.
//!
//! Shifting a set of cells right by a direction's step moves each line's second cell onto its first.
//! So a few shifts answer a question about all the lines of that direction at once.

use super::grid::{Cells, each, lowest_rows};

#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// From one cell's bit to the next's.
    step: u32,
    /// A line from any other cell would leave its column's byte by the top or the bottom.
    first_cells: Cells,
}

/// Up, right, up to the right, and down to the right.
pub(super) const DIRECTIONS: [Axis; 4] = [
    Axis::new(1, lowest_rows(5)),
    Axis::new(8, Cells::MAX),
    Axis::new(9, lowest_rows(5)),
    Axis::new(7, !lowest_rows(3)),
];

impl Axis {
    const fn new(step: u32, first_cells: Cells) -> Self {
        Self { step, first_cells }
    }

    /// The lines whose first cell is one of `cells`, those whose second is, and so on.
    #[inline(always)]
    fn by_place(self, cells: Cells) -> [Cells; 4] {
        let step = self.step;
        [
            cells,
            cells >> step,
            cells >> (2 * step),
            cells >> (3 * step),
        ]
    }

    /// The lines that lie wholly within `cells`.
    #[inline(always)]
    pub(super) fn lines_within(self, cells: Cells) -> Cells {
        let pairs = cells & cells >> self.step;
        pairs & pairs >> (2 * self.step) & self.first_cells
    }

    /// Those of `lines` that hold exactly `count` of `discs`.
    #[inline(always)]
    pub(super) fn holding(self, lines: Cells, discs: Cells, count: u8) -> Cells {
        // Adds four bits for each line, as on paper in base 2.
        let [a, b, c, d] = self.by_place(discs);
        let ones = a ^ b ^ c ^ d;
        let twos = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
        let fours = a & b & c & d;
        lines
            & match count {
                0 => !(a | b | c | d),
                1 => ones & !twos,
                2 => twos & !ones,
                3 => ones & twos,
                _ => fours,
            }
    }

    /// All the cells of some lines.
    #[inline(always)]
    pub(super) fn cells_of(self, lines: Cells) -> Cells {
        let pairs = lines | lines << self.step;
        pairs | pairs << (2 * self.step)
    }

    /// The cells that make a line with three of `discs`.
    #[inline(always)]
    fn fourth_cells(self, discs: Cells) -> Cells {
        let [a, b, c, d] = self.by_place(discs);
        let first_two = a & b & self.first_cells;
        let last_two = c & d & self.first_cells;
        (b & last_two)
            | (a & last_two) << self.step
            | (first_two & d) << (2 * self.step)
            | (first_two & c) << (3 * self.step)
    }
}

#[inline(always)]
pub(super) fn has_four(discs: Cells) -> bool {
    let mut lines = 0;
    for direction in DIRECTIONS {
        lines |= direction.lines_within(discs);
    }
    lines != 0
}

/// The empty cells, playable yet or not, where one more disc would make four.
#[inline(always)]
pub(super) fn threats(discs: Cells, empty: Cells) -> Cells {
    let mut cells = 0;
    for direction in DIRECTIONS {
        cells |= direction.fourth_cells(discs);
    }
    cells & empty
}

/// The cells of each line that `discs` fill.
pub(super) fn fours(discs: Cells) -> impl Iterator<Item = Cells> {
    DIRECTIONS.into_iter().flat_map(move |direction| {
        each(direction.lines_within(discs)).map(move |line| direction.cells_of(line))
    })
}
