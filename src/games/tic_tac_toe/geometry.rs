//! The windows of a board, worked out once, and the bit tricks that search all of them at a time.

use std::sync::OnceLock;

use super::{Cell, CellSet, Symmetries};

/// Across, down and the two diagonals, as steps in rows and columns.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Boards up to this many cells get a table with an entry for every set of marks.
const TABLED_CELLS: usize = 16;

/// All the windows that run one way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Direction {
    /// The first cell of each window.
    pub starts: CellSet,
    /// How far apart in reading order a window's cells are.
    pub step: usize,
}

/// What one side's marks amount to, whatever the other side holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub lines: u16,
    /// The result of [`Geometry::gaps`].
    pub gaps: u16,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub rows: usize,
    pub cols: usize,
    pub k: usize,
    pub cells: CellSet,
    pub windows: Vec<CellSet>,
    /// The windows through each cell.
    pub crossing: Vec<Vec<CellSet>>,
    /// The cells in most windows first, then in reading order.
    pub central_first: Vec<Cell>,
    /// Only those in which a window fits.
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
        let (mut windows, mut directions) = (Vec::new(), Vec::new());
        for (down, across) in DIRECTIONS {
            let fits = |start: &Cell| {
                let last_row = (start.index() / cols) as isize + down * (k as isize - 1);
                let last_col = (start.index() % cols) as isize + across * (k as isize - 1);
                last_row < rows as isize && (0..cols as isize).contains(&last_col)
            };
            let starts: CellSet = cells.iter().filter(fits).collect();
            let step = (down * cols as isize + across) as usize;
            let window = |start: Cell| {
                (0..k)
                    .map(|place| Cell::at(start.index() + place * step))
                    .collect::<CellSet>()
            };
            windows.extend(starts.iter().map(window));
            directions.extend((!starts.is_empty()).then_some(Direction { starts, step }));
        }
        let through = |cell: Cell| {
            windows
                .iter()
                .copied()
                .filter(|window| window.contains(cell))
                .collect()
        };
        let crossing: Vec<Vec<CellSet>> = cells.iter().map(through).collect();
        let mut central_first: Vec<Cell> = cells.iter().collect();
        central_first.sort_by_key(|cell| std::cmp::Reverse(crossing[cell.index()].len()));
        let (patterns, symmetries) = (OnceLock::new(), OnceLock::new());
        Self {
            rows,
            cols,
            k,
            cells,
            windows,
            crossing,
            central_first,
            directions,
            patterns,
            symmetries,
        }
    }

    /// Some cells, with those in most windows first.
    pub(crate) fn by_centrality(&self, cells: CellSet) -> impl Iterator<Item = Cell> {
        self.central_first
            .iter()
            .copied()
            .filter(move |&cell| cells.contains(cell))
    }

    /// How many windows lie wholly within `marks`.
    pub(crate) fn lines(&self, marks: CellSet) -> u32 {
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

    /// The first cells of the windows in one direction that `marks` fill.
    fn filled(&self, marks: CellSet, direction: &Direction) -> CellSet {
        (0..self.k).fold(direction.starts, |starts, place| {
            starts & CellSet(marks.0 >> (place * direction.step))
        })
    }

    /// The cells outside `marks` that would fill a window if they were added. The empty ones are threats.
    pub(crate) fn gaps(&self, marks: CellSet) -> CellSet {
        let mut gaps = 0;
        for &Direction { starts, step } in &self.directions {
            // Walk along all the windows at once, keeping those that have missed no cell, and just one.
            let (mut none_missed, mut one_missed) = (starts.0, 0);
            for place in 0..self.k {
                let held = marks.0 >> (place * step);
                one_missed = (one_missed & held) | (none_missed & !held);
                none_missed &= held;
            }
            gaps |= (0..self.k).fold(0, |cells, place| cells | one_missed << (place * step));
        }
        CellSet(gaps) - marks
    }

    /// `lines` and `gaps` for every set of marks, indexed by its bits, if the board is small enough.
    pub(crate) fn patterns(&self) -> Option<&[Pattern]> {
        let pattern = |marks: CellSet| Pattern {
            lines: self.lines(marks) as u16,
            gaps: self.gaps(marks).0 as u16,
        };
        (self.rows * self.cols <= TABLED_CELLS).then(|| {
            self.patterns
                .get_or_init(|| (0..=self.cells.0).map(CellSet).map(pattern).collect())
                .as_slice()
        })
    }

    pub(crate) fn symmetries(&self) -> &Symmetries {
        self.symmetries
            .get_or_init(|| Symmetries::new(self.rows, self.cols))
    }
}
