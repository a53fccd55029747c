//! The things that a formula can count.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::batch::Batch;
use super::cell_weights::CellWeights;
use crate::games::tic_tac_toe::{Board, Cell, CellSet};
use crate::search::Side;
use crate::strength::TermName;

const OPEN_WITH: &str = "open windows that hold exactly N of this side's marks";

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
    Potential,
    Tempo,
    Splits,
}

impl Term {
    pub(crate) fn named(wanted: TermName) -> Option<Self> {
        let (_, term, _) = Self::ALL
            .iter()
            .find(|(name, ..)| *name == wanted.as_str())?;
        Some(*term)
    }

    /// Each name, and what it counts.
    pub(crate) const ALL: &[(&str, Self, &str)] = &[
        ("score", Self::Score, "points so far"),
        (
            "threats",
            Self::Threats,
            "empty cells where one more mark fills a window",
        ),
        (
            "open",
            Self::Open,
            "windows with none of the other side's marks",
        ),
        ("open(0)", Self::OpenWith(0), OPEN_WITH),
        ("open(1)", Self::OpenWith(1), OPEN_WITH),
        ("open(2)", Self::OpenWith(2), OPEN_WITH),
        ("open(3)", Self::OpenWith(3), OPEN_WITH),
        ("open(4)", Self::OpenWith(4), OPEN_WITH),
        ("open(5)", Self::OpenWith(5), OPEN_WITH),
        ("open(6)", Self::OpenWith(6), OPEN_WITH),
        ("open(7)", Self::OpenWith(7), OPEN_WITH),
        ("open(8)", Self::OpenWith(8), OPEN_WITH),
        (
            "forks",
            Self::Forks,
            "empty cells where a mark makes two new threats",
        ),
        (
            "centre",
            Self::Centre,
            "marks on the middle one, two or four cells",
        ),
        ("corners", Self::Corners, "marks on the corners"),
        ("turn", Self::Turn, "1 for the side to move, else 0"),
        (
            "potential",
            Self::Potential,
            "open windows, each 1, 2, 4, 8... for 0, 1, 2, 3... marks",
        ),
        (
            "tempo",
            Self::Tempo,
            "what the side to move gains by first pick of the cells",
        ),
        (
            "splits",
            Self::Splits,
            "open windows whose last two cells will likely be shared",
        ),
    ];

    /// No count on any board is larger.
    pub(crate) fn limit(self) -> u32 {
        // The 40 lines of 8x8 k7 weigh up to 128 each.
        if self == Self::Potential { 5120 } else { 512 }
    }

    pub(crate) fn count(self, board: &Board, side: Side) -> i32 {
        Counter::new(board).count(self, side)
    }

    /// The cells that a term of cells counts. Other terms have none.
    pub(crate) fn cells(self, board: &Board, side: Side) -> CellSet {
        let Board { rules, position } = board;
        let marks = position.marks(side);
        let rows = rules.rows();
        let cols = rules.cols();
        let marks_at = |rows: [usize; 2], cols: [usize; 2]| -> CellSet {
            let cells = rows
                .into_iter()
                .flat_map(|row| cols.map(|col| rules.cell(row, col)));
            cells.flatten().collect::<CellSet>() & marks
        };
        match self {
            Self::Threats => rules.threats(position, side),
            Self::Forks => {
                let old = rules.threats(position, side) | position.taken();
                let forks =
                    |cell: &Cell| (rules.geometry().gaps(marks.with(*cell)) - old).len() >= 2;
                rules.empty(position).iter().filter(forks).collect()
            }
            Self::Centre => marks_at([(rows - 1) / 2, rows / 2], [(cols - 1) / 2, cols / 2]),
            Self::Corners => marks_at([0, rows - 1], [0, cols - 1]),
            _ => CellSet::EMPTY,
        }
    }

    /// The lines that a term of lines counts, the fullest first. Other terms have none.
    pub(crate) fn lines(self, board: &Board, side: Side) -> impl Iterator<Item = CellSet> + use<> {
        let mine = board.position.marks(side);
        let theirs = board.position.marks(side.other());
        let holding = |wanted: &dyn Fn(u32) -> bool| -> Vec<CellSet> {
            let lines = board.rules.geometry().lines.iter().copied();
            lines
                .filter(|&line| !line.meets(theirs) && wanted((line & mine).len()))
                .collect()
        };
        let mut lines = match self {
            Self::Score if board.rules.is_scoring() => {
                holding(&|held| held as usize == board.rules.k())
            }
            Self::Open | Self::Potential => holding(&|_| true),
            Self::OpenWith(marks) => holding(&|held| held == marks),
            Self::Splits => CellWeights::of(board).splits(side).collect(),
            _ => Vec::new(),
        };
        lines.sort_by_key(|&line| Reverse((line & mine).len()));
        lines.into_iter()
    }
}

/// Counts terms on one board, and works out only once what several of them need.
pub(crate) struct Counter<'a> {
    board: &'a Board,
    cell_weights: OnceCell<CellWeights>,
}

impl<'a> Counter<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self {
            board,
            cell_weights: OnceCell::new(),
        }
    }

    #[inline]
    pub(crate) fn count(&self, term: Term, side: Side) -> i32 {
        let board = self.board;
        let Board { rules, position } = board;
        let cell_weights = || self.cell_weights.get_or_init(|| CellWeights::of(board));
        match term {
            Term::Score => rules.score(position, side),
            Term::Open => rules
                .geometry()
                .count_lines(rules.cells() - position.marks(side.other()))
                as i32,
            Term::OpenWith(marks) => {
                let Some(empty) = rules.k().checked_sub(marks as usize) else {
                    return 0;
                };
                let in_batch = |batch: &Batch| {
                    (batch.open(board)[side] & batch.lacking(board)[empty]).count_ones()
                };
                Batch::all(rules).iter().map(in_batch).sum::<u32>() as i32
            }
            Term::Threats | Term::Forks | Term::Centre | Term::Corners => {
                term.cells(board, side).len() as i32
            }
            Term::Turn => (position.turn() == side).into(),
            Term::Potential => cell_weights().potential[side],
            Term::Tempo if position.turn() == side => cell_weights().tempo(),
            Term::Tempo => 0,
            Term::Splits => cell_weights().splits(side).count() as i32,
        }
    }
}
