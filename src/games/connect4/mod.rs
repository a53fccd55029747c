//! Connect Four, on boards of 4 to 8 cells each way.

mod grid;
mod lines;
mod naming;
mod position;
mod setup;
mod solve;
mod state;
mod terms;

pub(super) use position::ConnectFour;
