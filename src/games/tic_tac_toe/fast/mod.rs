//! The fast twins of the plain searches, for tic-tac-toe. Each gives exactly the plain one's numbers.

mod alphabeta;
mod average;
mod expectimax;
mod fractions;
mod linear;
mod minimax;
mod searches;
mod size_counter;

pub(super) use searches::fast_search;
