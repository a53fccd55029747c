//! Chess, with its rules from the cozy-chess crate. X is White, and O is Black.

mod fen;
mod mate;
mod naming;
mod position;
mod solver;
mod state;
mod terms;

pub(crate) use position::Chess;
