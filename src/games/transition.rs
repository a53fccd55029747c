//! What callers that still name a particular game need.

use super::tic_tac_toe::{Board, Cell, Rules};
use super::{BoardError, GameState, Move, MoveError, MoveText, Numbering, State};
use crate::search::Side;

impl State {
    pub(crate) fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self {
            Some(board)
        } else {
            None
        }
    }

    pub(crate) fn is_race(&self) -> bool {
        self.win_value().is_some()
    }
}

impl Move {
    pub(crate) fn cell(self) -> Cell {
        self.into()
    }
}

impl MoveText {
    pub(crate) fn of(state: &State, choice: Move) -> Self {
        state.move_text(choice)
    }

    pub(crate) fn of_cell(cell: Cell, rules: Rules) -> Self {
        State::Board(rules.into()).move_text(cell.into())
    }

    pub(crate) fn cell(&self, rules: &Rules, numbering: Numbering) -> Option<Cell> {
        rules.cell_named(self, numbering)
    }

    pub(crate) fn resolve(&self, state: &State, numbering: Numbering) -> Result<Move, MoveError> {
        state.read_move(self, numbering)
    }
}

impl MoveError {
    pub(crate) fn if_over(state: &State) -> Result<(), Self> {
        state.check_unfinished()
    }
}

impl BoardError {
    pub(crate) fn is_shape(&self) -> bool {
        self.is_incomplete()
    }
}

pub(crate) fn read_board(text: &str, rules: Rules, first: Side) -> Result<Board, BoardError> {
    Board::from(rules).setup(text, first)
}

impl From<Option<Rules>> for State {
    fn from(rules: Option<Rules>) -> Self {
        let tree = || {
            super::read_game("tree [0]")
                .expect("it is a tree")
                .state()
                .clone()
        };
        rules.map_or_else(tree, |rules| Self::Board(rules.into()))
    }
}

impl From<&State> for State {
    fn from(state: &State) -> Self {
        state.clone()
    }
}
