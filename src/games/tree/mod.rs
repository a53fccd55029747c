//! The trees of textbook exercises.

mod state;

pub(crate) use state::{Homework, Subtree, TreeState};
