//! The textbook searches, one to a file and generic over [`Game`](crate::Game), and their fast twins for boards.

mod alphabeta;
mod average;
mod context;
pub(crate) mod fast;
mod frontier;
mod mcts;
mod minimax;
mod observer;
mod order;
mod window;

pub use alphabeta::alphabeta;
pub use average::average;
pub use context::{FULL_DEPTH, Search};
pub(crate) use frontier::{Frontier, Pass, average_by_frontier};
pub(crate) use mcts::{MAX_PLAYOUTS, MonteCarlo, Visited};
pub use minimax::minimax;
pub use observer::{Event, NodeCount, Observer};
pub(crate) use order::Order;
pub(crate) use window::Bound;
pub use window::{Cutoff, Limit, Window};
