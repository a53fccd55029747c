//! The games.

mod evaluator;
mod move_text;
mod stack;
mod state;
pub(crate) mod tic_tac_toe;
pub(crate) mod tree;

pub(crate) use evaluator::ByStrength;
pub(crate) use move_text::{MoveError, MoveText, Numbering};
pub(crate) use stack::MoveStack;
pub(crate) use state::{AnyGame, Move, State};
