//! The back end that answers a player's questions about a game: values at a depth, node counts,
//! and the solved value. The general one serves any game, and a game may bring a faster one.

mod alphabeta;
mod average;
mod choice;
mod count;
mod count_by_ply;
mod expectimax;
mod general;
mod minimax;
mod ordering;
mod plain;
mod questions;
mod rater;
mod solver;
mod table;
mod tree_size;

pub(crate) use choice::{Backend, general_solver};
pub(crate) use count::GameSize;
pub(crate) use count_by_ply::{PlyCount, count_by_ply};
pub(super) use plain::{GameOf, PlainSearch};
pub(crate) use questions::{
    Distance, FastSearch, SearchConfig, Solver, TableConfig, TableSearch, Wins,
};
pub(super) use rater::Rater;
pub(super) use table::GeneralTable;
