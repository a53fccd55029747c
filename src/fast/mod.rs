//! Fast twins of the plain searches, for any game. Each gives exactly the plain one's values and node counts.
//!
//! A game may bring faster ones of its own, as [`Shortcuts`].

mod alphabeta;
mod count;
mod endless;
mod general;
mod means;
mod minimax;
mod node;
mod questions;
mod quiescence;
mod rater;
mod shortcuts;
mod solver;
mod table;

pub(crate) use count::{GameSize, PlyCount, count_by_ply};
pub(crate) use endless::check_for_circles;
pub(crate) use general::general_search;
pub(crate) use questions::{
    Distance, FastSearch, SearchConfig, Solver, TableConfig, TableSearch, Wins,
};
pub(crate) use rater::{ExactScore, MachineRater, Rater};
pub(crate) use shortcuts::{Reach, Shortcuts};
pub(crate) use solver::GeneralSolver;
pub(crate) use table::GeneralTable;
