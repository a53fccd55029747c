//! A move as someone wrote it, and the one door from there to a legal move.

use std::fmt;

use super::tic_tac_toe::{Board, Cell, Rules};
use super::{Move, State};
use crate::base::words::worded;
use crate::search::Side;

worded! {
    /// How numbers name cells.
    pub(crate) enum Numbering {
        FromOne = "1",
        FromZero = "0",
        /// From 1 at the bottom left, so that 7 8 9 is the top row of a 3x3 board. Rows and columns count from 1.
        Numpad = "numpad",
    }
}

impl Numbering {
    fn base(self) -> usize {
        usize::from(self != Self::FromZero)
    }
}

/// A move that has been read but not yet held against a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveText {
    /// A lower-case column letter and a row.
    Name(char, usize),
    Number(usize),
    RowColumn(usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveError {
    #[error("{written} is off the board: {range}.")]
    OffBoard { written: String, range: String },
    #[error("{cell} is taken by {by}.")]
    Taken { cell: String, by: Side },
    #[error("{0}.")]
    Over(String),
    #[error("{written} is not a branch here: the moves are 1 to {branches}.")]
    NoBranch { written: String, branches: usize },
}

impl MoveText {
    /// A move by its name, which means the same under every numbering.
    pub(crate) fn of(state: &State, choice: Move) -> Self {
        match state {
            State::Board(board) => Self::of_cell(choice.cell(), board.rules),
            State::Tree(_) => Self::Number(choice.index() + 1),
        }
    }

    pub(crate) fn of_cell(cell: Cell, rules: Rules) -> Self {
        let (row, col) = rules.place(cell);
        Self::Name(char::from(b'a' + col as u8), row + 1)
    }

    /// The cell that this names, whether it is empty or not.
    pub(crate) fn cell(self, rules: &Rules, numbering: Numbering) -> Option<Cell> {
        let base = numbering.base();
        match self {
            Self::Name(letter, row) => rules.cell(
                row.checked_sub(1)?,
                (letter as usize).checked_sub('a' as usize)?,
            ),
            Self::RowColumn(row, col) => rules.cell(row.checked_sub(base)?, col.checked_sub(base)?),
            Self::Number(number) => {
                let index = number.checked_sub(base)?;
                let (row, col) = (index / rules.cols(), index % rules.cols());
                rules.cell(
                    if numbering == Numbering::Numpad {
                        (rules.rows() - 1).checked_sub(row)?
                    } else {
                        row
                    },
                    col,
                )
            }
        }
    }

    /// The legal move that this names in the state.
    pub(crate) fn resolve(self, state: &State, numbering: Numbering) -> Result<Move, MoveError> {
        if let Some(ending) = ending(state) {
            return Err(MoveError::Over(ending));
        }
        match (state, self) {
            (State::Board(board), _) => self.empty_cell(board, numbering).map(Move::from),
            (State::Tree(tree_state), Self::Number(number))
                if (1..=tree_state.subtree.branches().len()).contains(&number) =>
            {
                Ok(Move::branch(number - 1))
            }
            (State::Tree(tree_state), _) => Err(MoveError::NoBranch {
                written: self.to_string(),
                branches: tree_state.subtree.branches().len(),
            }),
        }
    }

    fn empty_cell(
        self,
        Board { rules, position }: &Board,
        numbering: Numbering,
    ) -> Result<Cell, MoveError> {
        let Some(cell) = self.cell(rules, numbering) else {
            return Err(MoveError::OffBoard {
                written: self.to_string(),
                range: self.range(rules, numbering),
            });
        };
        let cell_name = match self {
            Self::Name(..) => rules.name(cell),
            _ => format!("{} ({self})", rules.name(cell)),
        };
        position.mark(cell).map_or(Ok(cell), |by| {
            Err(MoveError::Taken {
                cell: cell_name,
                by,
            })
        })
    }

    /// What may be written in this form.
    fn range(self, rules: &Rules, numbering: Numbering) -> String {
        let (base, cells) = (numbering.base(), rules.rows() * rules.cols());
        let span = |count: usize| format!("{base} to {}", count - 1 + base);
        match self {
            Self::Name(..) => format!("the cells are a1 to {}", rules.name(Cell::at(cells - 1))),
            Self::Number(_) => format!(
                "the cells are numbered {} (see `help numbering`)",
                span(cells)
            ),
            Self::RowColumn(..) => {
                format!(
                    "rows are {} and columns {} (see `help numbering`)",
                    span(rules.rows()),
                    span(rules.cols())
                )
            }
        }
    }
}

impl MoveError {
    /// The error for asking for a move in a finished game.
    pub(crate) fn if_over(state: &State) -> Result<(), Self> {
        ending(state).map_or(Ok(()), |ending| Err(Self::Over(ending)))
    }
}

fn ending(state: &State) -> Option<String> {
    Some(match (state, Side::ahead(&state.outcome()?)) {
        (State::Tree(_), _) => "The game is over: this is a leaf".into(),
        (State::Board(_), None) => "The game is over: it was a draw".into(),
        (State::Board(_), Some(winner)) => format!("The game is over: {winner} had already won"),
    })
}

impl fmt::Display for MoveText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(letter, row) => write!(out, "{letter}{row}"),
            Self::Number(number) => write!(out, "{number}"),
            Self::RowColumn(row, col) => write!(out, "{row},{col}"),
        }
    }
}
