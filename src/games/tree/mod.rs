//! The trees of textbook exercises.

mod grammar;
mod names;
mod nested;
mod numbers;
mod random;
mod shape;
mod state;
mod subtree;
#[cfg(test)]
mod tests;

pub(crate) use state::WrittenTree;
pub(crate) use subtree::Unknown;
