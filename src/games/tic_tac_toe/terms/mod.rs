//! What a formula can count on a tic-tac-toe board.

mod batch;
mod cell_weights;
mod term;
#[cfg(test)]
mod tests;

pub(super) use term::Counter;
pub(crate) use term::Term;
