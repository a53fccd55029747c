//! The bugs that only a tic-tac-toe player can have: in its lines, its cells and its board.

mod faults;
mod lines;
mod readings;
mod replica;
mod rulebooks;
mod slips;
mod strengths;

pub(super) use faults::faults_of;
