//! Each game against figures that were worked out elsewhere.

mod connect4;
mod nim;
