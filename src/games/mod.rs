//! The games. Each implements [`GameState`], and the layers above know them all as one [`State`].

mod backend;
#[cfg(test)]
mod backend_tests;
mod catalogue;
mod checkers;
mod clicks;
mod connect4;
mod diagram;
mod evaluation;
#[cfg(test)]
mod formula_tests;
mod game_state;
mod list;
mod move_text;
mod moves;
mod new_game;
mod nim;
mod othello;
mod pasted_board;
mod pasted_rows;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod sequence_tests;
mod shared_table;
mod stack;
mod state;
#[cfg(test)]
mod test_game;
pub(crate) mod tic_tac_toe;
mod tree;

use backend::Backend;
pub(crate) use backend::{FastSearch, GameSize, PlyCount, SearchConfig, Solver, TableConfig, Wins};
pub(crate) use catalogue::{
    game_examples, game_that_fits, game_words, is_a_tree, parse_game, parse_strength, read_game,
};
pub(crate) use clicks::Click;
pub(crate) use diagram::{Diagram, DiscColour, NotePlace, Piece, PieceShape, Square, Surface};
use game_state::GameState;
pub(crate) use game_state::Goal;
pub(crate) use list::State;
pub(crate) use move_text::{MoveText, Numbering, move_number, side};
pub(crate) use moves::{LineError, Move, MoveError};
pub(crate) use new_game::NewGame;
pub(crate) use pasted_board::{BoardError, is_board_line};
pub(crate) use pasted_rows::is_rule;
pub(crate) use shared_table::SharedTable;
pub(crate) use stack::MoveStack;
pub(crate) use state::AnyGame;
