//! Each game against figures that were worked out elsewhere.

mod nim;
