//! The textbook searches, one to a file and generic over [`Game`](crate::Game).

mod algorithm;
mod alphabeta;
mod average;
mod context;
mod evaluator;
mod frontier;
mod game;
mod mcts;
mod mcts_tree;
mod minimax;
mod observer;
mod order;
mod side;
mod tree_size;
mod window;

pub(crate) use algorithm::{Algorithm, Depth};
pub use alphabeta::alphabeta;
pub use average::average;
pub use context::{FULL_DEPTH, Search};
pub use evaluator::Evaluator;
pub(crate) use frontier::{Frontier, Iteration, average_by_frontier};
pub use game::Game;
pub(crate) use mcts::MAX_PLAYOUTS;
pub(crate) use mcts_tree::{MonteCarlo, Visited};
pub use minimax::minimax;
pub use observer::{Event, NodeCount, Observer};
pub(crate) use order::Order;
pub(crate) use side::BySide;
pub use side::Side;
pub(crate) use tree_size::TreeSize;
pub(crate) use window::Bound;
pub use window::{Cutoff, Limit, Window};
