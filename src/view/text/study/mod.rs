//! Moves and players against the best.

pub(crate) mod accuracy;
pub(crate) mod cases;
pub(crate) mod compare;
pub(crate) mod count;
mod estimate;
pub(crate) mod matches;
pub(crate) mod quiz;
pub(crate) mod review;
pub(crate) mod solution;
