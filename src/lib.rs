//! Game-tree search.

mod base;
mod game;
mod solve;

pub use base::{Stop, Value};
pub use game::{Cell, Game, Position, Rules, RulesError, SetupError, Side};
