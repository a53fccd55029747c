//! The trees of textbook exercises.

mod grammar;
mod random;
mod state;
mod subtree;

pub(crate) use grammar::leaf;
pub(crate) use state::TreeState;
pub(crate) use subtree::Subtree;
