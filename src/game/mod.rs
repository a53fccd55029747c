//! The games: what a search needs to know of any game, the board games and the homework trees.

mod board;
mod cell;
mod geometry;
mod homework;
mod move_text;
mod position;
mod rules;
#[cfg(test)]
pub(crate) mod samples;
mod setup;
mod side;
mod stack;
mod state;
mod symmetry;

pub(crate) use board::Board;
pub use cell::Cell;
pub(crate) use cell::CellSet;
pub(crate) use geometry::Pattern;
pub(crate) use homework::{Homework, Subtree, TreeState};
pub(crate) use move_text::{MoveError, MoveText, Numbering};
pub use position::Position;
pub(crate) use rules::WIN;
pub use rules::{Rules, RulesError};
pub use setup::SetupError;
pub(crate) use side::BySide;
pub use side::Side;
pub(crate) use stack::MoveStack;
pub(crate) use state::{AnyGame, Move, State};
pub(crate) use symmetry::Symmetries;

use crate::base::Value;

/// A two-player, zero-sum game with nothing hidden. Every plain search runs on any such game.
pub trait Game {
    /// Everything that matters to the rest of the game.
    type Position: Clone;
    /// One choice of the side to move.
    type Move: Copy + Eq;

    /// Whose turn it is.
    fn to_move(&self, position: &Self::Position) -> Side;

    /// The legal moves, in their natural order: at least one, unless the game is over.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// The position after `choice`, which must be one of [`moves`](Game::moves).
    fn play(&self, position: &Self::Position, choice: Self::Move) -> Self::Position;

    /// What a finished game is worth to [`Side::X`], or `None` while play goes on.
    fn outcome(&self, position: &Self::Position) -> Option<Value>;
}
