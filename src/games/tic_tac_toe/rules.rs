//! The rules of tic-tac-toe on any board up to 8x8.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::geometry::Geometry;
use super::{Cell, CellSet, Position};
use crate::base::Value;

use crate::search::{Game, Side};

/// What a win is worth in a first-to-a-line game.
pub(crate) const WIN: i32 = 100;

/// A board game: its size, how many in a row count, and whether the first line wins or every line scores.
#[derive(Clone, Copy)]
pub struct Rules {
    geometry: &'static Geometry,
    winning_rule: WinningRule,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WinningRule {
    FirstLine,
    MostPoints,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The board is too large or too small.
    #[error("A board has 1 to 8 rows, 1 to 8 columns, and at least two cells.")]
    Size,
    /// A line of that length is too short, or does not fit. The number is the longest that would.
    #[error("On this board k, the length of a line, is from 2 to {0}.")]
    Length(usize),
}

impl Rules {
    /// The game that the first side with `k` in a row wins.
    pub fn new(rows: usize, cols: usize, k: usize) -> Result<Self, RulesError> {
        if !(1..=8).contains(&rows) || !(1..=8).contains(&cols) || rows * cols < 2 {
            return Err(RulesError::Size);
        }
        if !(2..=rows.max(cols)).contains(&k) {
            return Err(RulesError::Length(rows.max(cols)));
        }
        Ok(Self {
            geometry: Geometry::of(rows, cols, k),
            winning_rule: WinningRule::FirstLine,
        })
    }

    /// The same board, played until it is full, with `k` points for each line filled.
    pub fn with_scoring(self) -> Self {
        Self {
            winning_rule: WinningRule::MostPoints,
            ..self
        }
    }

    /// Three in a row on a 3x3 board.
    pub fn classic() -> Self {
        Self {
            geometry: Geometry::of(3, 3, 3),
            winning_rule: WinningRule::FirstLine,
        }
    }

    /// The 4x4 game in which every three in a row scores 3.
    pub fn scoring() -> Self {
        Self {
            geometry: Geometry::of(4, 4, 3),
            winning_rule: WinningRule::MostPoints,
        }
    }

    /// The empty board, with `first` to move.
    pub fn start(&self, first: Side) -> Position {
        Position::of(first, CellSet::EMPTY, CellSet::EMPTY)
    }

    /// The cell's name, such as `b3`: its column, then its row counted from the top.
    pub fn name(&self, cell: Cell) -> String {
        let (row, col) = self.place(cell);
        format!("{}{}", char::from(b'a' + col as u8), row + 1)
    }

    /// The cell at a row and a column counted from 0, if it is on the board.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows() && col < self.cols()).then(|| Cell::at(row * self.cols() + col))
    }

    /// The row and the column of a cell, counted from 0.
    pub(crate) fn place(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.cols(), cell.index() % self.cols())
    }

    pub(crate) fn geometry(&self) -> &'static Geometry {
        self.geometry
    }

    pub(crate) fn rows(&self) -> usize {
        self.geometry.rows
    }

    pub(crate) fn cols(&self) -> usize {
        self.geometry.cols
    }

    pub(crate) fn k(&self) -> usize {
        self.geometry.k
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.geometry.cells
    }

    pub(crate) fn is_scoring(&self) -> bool {
        self.winning_rule == WinningRule::MostPoints
    }

    pub(crate) fn empty(&self, position: &Position) -> CellSet {
        self.cells() - position.taken()
    }

    /// The empty cells, or none once the game is over.
    pub(crate) fn legal(&self, position: &Position) -> CellSet {
        if self.is_won(position) {
            CellSet::EMPTY
        } else {
            self.empty(position)
        }
    }

    pub(crate) fn is_over(&self, position: &Position) -> bool {
        self.legal(position).is_empty()
    }

    /// Whether the last move ended a first-to-a-line game with a line.
    pub(crate) fn is_won(&self, position: &Position) -> bool {
        !self.is_scoring() && self.geometry.has_line(position.opponent())
    }

    /// A side's points. Only scoring games give any.
    pub(crate) fn score(&self, position: &Position, side: Side) -> i32 {
        if self.is_scoring() {
            self.k() as i32 * self.geometry.count_lines(position.marks(side)) as i32
        } else {
            0
        }
    }

    /// The empty cells where one more mark of `side` would fill a line.
    pub(crate) fn threats(&self, position: &Position, side: Side) -> CellSet {
        self.geometry.gaps(position.marks(side)) - position.taken()
    }

    /// What a finished game is worth to `side`: the margin, or else a win, nothing or a loss.
    pub(crate) fn result(&self, position: &Position, side: Side) -> Option<i32> {
        if self.is_won(position) {
            return Some(if side == position.turn() { -WIN } else { WIN });
        }
        self.empty(position)
            .is_empty()
            .then(|| self.score(position, side) - self.score(position, side.other()))
    }
}

impl Game for Rules {
    type Position = Position;
    type Move = Cell;

    fn to_move(&self, position: &Position) -> Side {
        position.turn()
    }

    fn moves(&self, position: &Position) -> impl Iterator<Item = Cell> {
        self.legal(position).iter()
    }

    fn play(&self, position: &Position, cell: Cell) -> Position {
        position.after(cell)
    }

    fn outcome(&self, position: &Position) -> Option<Value> {
        self.result(position, Side::X).map(Value::from)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.geometry, other.geometry) && self.winning_rule == other.winning_rule
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.rows(), self.cols(), self.k(), self.is_scoring()).hash(hasher);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rows(), self.cols(), self.k(), self.winning_rule) {
            (4, 4, 3, WinningRule::MostPoints) => write!(out, "scoring"),
            (3, 3, 3, WinningRule::FirstLine) => write!(out, "classic"),
            (rows, cols, k, WinningRule::MostPoints) => write!(out, "{rows}x{cols} k{k} scoring"),
            (rows, cols, k, WinningRule::FirstLine) => write!(out, "{rows}x{cols} k{k}"),
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
