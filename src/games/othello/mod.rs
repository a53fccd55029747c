//! Othello: place a disc so that it outflanks the other side's, and flip those.

mod cells;
mod discs;
mod naming;
mod position;
mod setup;
mod solve;
mod state;
mod terms;

pub(crate) use position::Othello;
