//! Perfect play in checkers: a table for the last few pieces, and a search for what is forced before.

mod distance;
mod proof;
mod retrograde;
mod slice;
mod solver;
#[cfg(test)]
mod tests;
