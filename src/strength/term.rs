//! The things that a formula can count.

use std::fmt;

use crate::game::{Board, Cell, CellSet, Side};

/// A count that belongs to one side. No turn or flip of the board changes it, which the fast searches rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Term {
    Score,
    Threats,
    Open,
    OpenWith(u32),
    Forks,
    Centre,
    Corners,
    Turn,
}

impl Term {
    /// Each name, and what it counts. `open` also takes a number.
    pub(crate) const ALL: &[(&str, Self, &str)] = &[
        ("score", Self::Score, "points so far"),
        ("threats", Self::Threats, "empty cells where one more mark fills a window"),
        ("open", Self::Open, "windows with none of the other side's marks"),
        ("forks", Self::Forks, "empty cells where a mark makes two new threats"),
        ("centre", Self::Centre, "marks on the middle one, two or four cells"),
        ("corners", Self::Corners, "marks on the corners"),
        ("turn", Self::Turn, "1 for the side to move, else 0"),
    ];

    /// No count on any board is larger.
    pub(super) const LIMIT: u32 = 512;

    pub(crate) fn count(self, board: &Board, side: Side) -> i32 {
        let Board { rules, position } = board;
        match self {
            Self::Score => rules.score(position, side),
            Self::Open => rules.geometry().lines(rules.cells() - position.marks(side.other())) as i32,
            Self::OpenWith(_) => self.windows(board, side).count() as i32,
            Self::Turn => (position.turn() == side).into(),
            Self::Threats | Self::Forks | Self::Centre | Self::Corners => {
                self.cells(board, side).len() as i32
            }
        }
    }

    /// The cells that a term of cells counts. Other terms have none.
    pub(crate) fn cells(self, Board { rules, position }: &Board, side: Side) -> CellSet {
        let (marks, rows, cols) = (position.marks(side), rules.rows(), rules.cols());
        let marks_at = |rows: [usize; 2], cols: [usize; 2]| -> CellSet {
            let cells = rows.into_iter().flat_map(|row| cols.map(|col| rules.cell(row, col)));
            cells.flatten().collect::<CellSet>() & marks
        };
        match self {
            Self::Threats => rules.threats(position, side),
            Self::Forks => {
                let old = rules.threats(position, side) | position.taken();
                let forks = |cell: &Cell| (rules.geometry().gaps(marks.with(*cell)) - old).len() >= 2;
                rules.empty(position).iter().filter(forks).collect()
            }
            Self::Centre => marks_at([(rows - 1) / 2, rows / 2], [(cols - 1) / 2, cols / 2]),
            Self::Corners => marks_at([0, rows - 1], [0, cols - 1]),
            Self::Score | Self::Open | Self::OpenWith(_) | Self::Turn => CellSet::EMPTY,
        }
    }

    /// The windows that a term of windows counts. Other terms have none.
    pub(crate) fn windows(self, board: &Board, side: Side) -> impl Iterator<Item = CellSet> + use<> {
        let (mine, theirs) = (board.position.marks(side), board.position.marks(side.other()));
        let scoring = board.rules.is_scoring();
        board.rules.geometry().windows.iter().copied().filter(move |&window| match self {
            Self::Score => scoring && window.is_within(mine),
            Self::Open => !window.meets(theirs),
            Self::OpenWith(marks) => !window.meets(theirs) && (window & mine).len() == marks,
            _ => false,
        })
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OpenWith(marks) => write!(out, "open({marks})"),
            _ => out
                .write_str(Self::ALL.iter().find(|(_, term, _)| term == self).map_or("", |(name, ..)| name)),
        }
    }
}
