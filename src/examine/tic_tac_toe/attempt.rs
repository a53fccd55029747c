//! An answer in terms of cells.

use crate::examine::marking::{Answer, Grade, TestCase};
use crate::games::tic_tac_toe::{Board, Cell, CellSet};
use crate::games::{Move, State};
use crate::search::Side;

#[derive(Clone, Copy, Debug)]
pub(super) struct CellAttempt<'a> {
    pub question: &'a TestCase,
    pub board: Board,
    pub right: CellSet,
    pub answer: &'a Answer,
    /// It is on the board, but it may be taken.
    pub cell: Option<Cell>,
    pub verdict: Grade,
}

impl<'a> CellAttempt<'a> {
    pub(super) fn new(
        question: &'a TestCase,
        answer: &'a Answer,
        cell: Option<Cell>,
    ) -> Option<Self> {
        let State::TicTacToe(board) = question.state else {
            return None;
        };
        let legal = cell.filter(|&cell| board.legal().contains(cell));
        Some(Self {
            question,
            board,
            right: question.right.iter().copied().map(Cell::from).collect(),
            answer,
            cell,
            verdict: Grade::of(question, legal.map(Move::from)),
        })
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.verdict.is_wrong()
    }

    /// The moves that win at once.
    pub(super) fn wins(&self) -> CellSet {
        self.winning_cells(self.question.side())
    }

    /// The moves that take a cell where the opponent would win at once.
    pub(super) fn blocks(&self) -> CellSet {
        self.winning_cells(self.question.side().other())
    }

    fn winning_cells(&self, side: Side) -> CellSet {
        let Board { rules, position } = &self.board;
        if rules.is_scoring() {
            CellSet::EMPTY
        } else {
            rules.threats(position, side)
        }
    }
}
