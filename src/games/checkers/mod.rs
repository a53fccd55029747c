//! Checkers, or English draughts. X is Black, and O is White.

mod fen;
mod moves;
mod naming;
mod position;
mod route;
mod solve;
mod squares;
mod state;
mod terms;

pub(crate) use position::Checkers;
