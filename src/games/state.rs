//! A board or a homework tree behind one type, so that the layers above are written once.

use super::tic_tac_toe::{Board, Cell};
use super::tree::{Homework, TreeState};
use crate::base::Value;
use crate::search::{Game, Side};

/// A position of either kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Board(Board),
    Tree(TreeState),
}

/// A cell of a board or a branch of a tree, by its place in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move(u16);

impl Move {
    pub(crate) fn branch(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The cell that this move marks, when the state is a board.
    pub(crate) fn cell(self) -> Cell {
        Cell::at(self.0.into())
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }
}

impl State {
    pub(crate) fn board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) => Some(board),
            Self::Tree(_) => None,
        }
    }

    /// Whether this is a board on which the first line wins.
    pub(crate) fn is_race(&self) -> bool {
        self.board().is_some_and(|board| !board.rules.is_scoring())
    }

    /// Whose turn it is, or would be if the game were not over.
    pub(crate) fn turn(&self) -> Side {
        match self {
            Self::Board(board) => board.position.turn(),
            Self::Tree(tree_state) => Homework.to_move(tree_state),
        }
    }

    /// The legal moves in reading order.
    pub(crate) fn moves(&self) -> Vec<Move> {
        match self {
            Self::Board(board) => board.legal().iter().map(Move::from).collect(),
            Self::Tree(tree_state) => Homework.moves(tree_state).map(Move::branch).collect(),
        }
    }

    pub(crate) fn after(&self, choice: Move) -> Self {
        match self {
            Self::Board(board) => Self::Board(board.after(choice.cell())),
            Self::Tree(tree_state) => Self::Tree(Homework.play(tree_state, choice.0.into())),
        }
    }

    pub(crate) fn after_all(&self, moves: &[Move]) -> Self {
        moves
            .iter()
            .fold(self.clone(), |state, &choice| state.after(choice))
    }

    /// What a finished game is worth to X, or to MAX.
    pub(crate) fn outcome(&self) -> Option<Value> {
        match self {
            Self::Board(board) => board.rules.outcome(&board.position),
            Self::Tree(tree_state) => Homework.outcome(tree_state),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.plies_left() == 0
    }

    /// The most plies that the game can still last.
    pub(crate) fn plies_left(&self) -> u32 {
        match self {
            Self::Board(board) => board.legal().len(),
            Self::Tree(tree_state) => tree_state.subtree.height() as u32,
        }
    }

    /// The side that a search from here counts for: the side to move on a board, and always MAX in a tree.
    pub(crate) fn viewpoint(&self) -> Side {
        match self {
            Self::Board(board) => board.position.turn(),
            Self::Tree(_) => Side::X,
        }
    }

    /// `b3` on a board, `2` in a tree.
    pub(crate) fn name(&self, choice: Move) -> String {
        match self {
            Self::Board(board) => board.rules.name(choice.cell()),
            Self::Tree(_) => (choice.0 + 1).to_string(),
        }
    }

    pub(crate) fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&choice| self.name(choice)).collect()
    }

    /// `X` or `O` on a board, `MAX` or `MIN` in a tree.
    pub(crate) fn side_name(&self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Board(_), Side::X) => "X",
            (Self::Board(_), Side::O) => "O",
            (Self::Tree(_), Side::X) => "MAX",
            (Self::Tree(_), Side::O) => "MIN",
        }
    }
}

/// The game whose positions are states: each state brings its own rules.
pub(crate) struct AnyGame;

impl Game for AnyGame {
    type Position = State;
    type Move = Move;

    fn to_move(&self, state: &State) -> Side {
        state.turn()
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        state.moves().into_iter()
    }

    fn play(&self, state: &State, choice: Move) -> State {
        state.after(choice)
    }

    fn outcome(&self, state: &State) -> Option<Value> {
        state.outcome()
    }
}
