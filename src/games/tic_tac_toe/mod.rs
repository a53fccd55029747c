//! Tic-tac-toe on any board up to 8x8, played to the first line or for points.

mod board;
mod cell;
mod count;
mod fast;
mod geometry;
mod naming;
mod position;
mod rules;
#[cfg(test)]
pub(crate) mod samples;
mod setup;
mod shortcuts;
pub(crate) mod solve;
mod state;
mod subsets;
mod symmetry;
mod terms;

pub(crate) use board::Board;
pub use cell::Cell;
pub(crate) use cell::CellSet;
pub(crate) use geometry::Pattern;
pub use position::Position;
pub(crate) use rules::WIN;
pub use rules::{Rules, RulesError};
pub use setup::SetupError;
pub(crate) use symmetry::Symmetries;
pub(crate) use terms::Term;
