//! The lines of a board, worked out once, and bit operations that look at all of them at once.
//!
//! A line is k cells in a row, across, down or diagonally. The manual calls it a window.

use std::sync::OnceLock;

use super::{Cell, CellSet, Symmetries};

/// Across, down and the two diagonals, as steps in rows and columns.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Boards up to this many cells get a table with an entry for every set of marks.
const TABLED_CELLS: usize = 16;

/// All the lines that run one way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Direction {
    /// The first cell of each line.
    pub starts: CellSet,
    /// How far apart in reading order a line's cells are.
    pub step: usize,
}

/// What follows from one side's marks alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub filled_lines: u16,
    /// The result of [`Geometry::gaps`].
    pub gaps: u16,
}

/// All that follows from the size of a board and the length of its lines.
#[derive(Debug)]
pub(crate) struct Geometry {
    pub rows: usize,
    pub cols: usize,
    pub k: usize,
    pub cells: CellSet,
    pub lines: Vec<CellSet>,
    /// The lines through each cell.
    pub lines_through: Vec<Vec<CellSet>>,
    /// The cells in most lines first, then in reading order.
    pub central_first: Vec<Cell>,
    /// Only those in which a line fits.
    pub directions: Vec<Direction>,
    patterns: OnceLock<Vec<Pattern>>,
    symmetries: OnceLock<Symmetries>,
}

impl Geometry {
    /// The shared geometry of a board. All three numbers are from 1 to 8.
    pub(super) fn of(rows: usize, cols: usize, k: usize) -> &'static Self {
        static ALL: [OnceLock<Box<Geometry>>; 512] = [const { OnceLock::new() }; 512];
        ALL[(rows - 1) * 64 + (cols - 1) * 8 + k - 1]
            .get_or_init(|| Box::new(Self::new(rows, cols, k)))
    }

    fn new(rows: usize, cols: usize, k: usize) -> Self {
        let cells: CellSet = (0..rows * cols).map(Cell::at).collect();
        let mut lines = Vec::new();
        let mut directions = Vec::new();
        for (down, across) in DIRECTIONS {
            let fits = |start: &Cell| {
                let last_row = (start.index() / cols) as isize + down * (k as isize - 1);
                let last_col = (start.index() % cols) as isize + across * (k as isize - 1);
                last_row < rows as isize && (0..cols as isize).contains(&last_col)
            };
            let starts: CellSet = cells.iter().filter(fits).collect();
            let step = (down * cols as isize + across) as usize;
            let line_from = |start: Cell| {
                (0..k)
                    .map(|place| Cell::at(start.index() + place * step))
                    .collect::<CellSet>()
            };
            lines.extend(starts.iter().map(line_from));
            if !starts.is_empty() {
                directions.push(Direction { starts, step });
            }
        }
        let through = |cell: Cell| {
            lines
                .iter()
                .copied()
                .filter(|line| line.contains(cell))
                .collect()
        };
        let lines_through: Vec<Vec<CellSet>> = cells.iter().map(through).collect();
        let mut central_first: Vec<Cell> = cells.iter().collect();
        central_first.sort_by_key(|cell| std::cmp::Reverse(lines_through[cell.index()].len()));
        Self {
            rows,
            cols,
            k,
            cells,
            lines,
            lines_through,
            central_first,
            directions,
            patterns: OnceLock::new(),
            symmetries: OnceLock::new(),
        }
    }

    /// Some cells, with those in most lines first.
    pub(crate) fn by_centrality(&self, cells: CellSet) -> impl Iterator<Item = Cell> {
        self.central_first
            .iter()
            .copied()
            .filter(move |&cell| cells.contains(cell))
    }

    /// How many lines lie wholly within `marks`.
    pub(crate) fn count_lines(&self, marks: CellSet) -> u32 {
        self.directions
            .iter()
            .map(|direction| self.filled(marks, direction).len())
            .sum()
    }

    pub(crate) fn has_line(&self, marks: CellSet) -> bool {
        self.directions
            .iter()
            .any(|direction| !self.filled(marks, direction).is_empty())
    }

    /// The first cells of the lines in one direction that `marks` fill.
    fn filled(&self, marks: CellSet, direction: &Direction) -> CellSet {
        let mut starts = direction.starts;
        for place in 0..self.k {
            // The shift moves each line's cell at this place onto its first cell.
            starts = starts & CellSet(marks.0 >> (place * direction.step));
        }
        starts
    }

    /// The cells outside `marks` that would fill a line if they were added. The empty ones are threats.
    pub(crate) fn gaps(&self, marks: CellSet) -> CellSet {
        let mut gaps = 0;
        for &Direction { starts, step } in &self.directions {
            // Walk along all the lines at once, keeping those that have missed no cell, and just one.
            let mut none_missed = starts.0;
            let mut one_missed = 0;
            for place in 0..self.k {
                let held = marks.0 >> (place * step);
                one_missed = (one_missed & held) | (none_missed & !held);
                none_missed &= held;
            }
            for place in 0..self.k {
                gaps |= one_missed << (place * step);
            }
        }
        CellSet(gaps) - marks
    }

    /// `count_lines` and `gaps` for every set of marks, indexed by its bits, if the board is small enough.
    pub(crate) fn patterns(&self) -> Option<&[Pattern]> {
        let pattern = |marks: CellSet| Pattern {
            filled_lines: self.count_lines(marks) as u16,
            gaps: self.gaps(marks).0 as u16,
        };
        if self.rows * self.cols > TABLED_CELLS {
            return None;
        }
        let work_out = || (0..=self.cells.0).map(CellSet).map(pattern).collect();
        Some(self.patterns.get_or_init(work_out))
    }

    pub(crate) fn symmetries(&self) -> &Symmetries {
        self.symmetries
            .get_or_init(|| Symmetries::new(self.rows, self.cols))
    }
}
