//! Questions about a game or a player, beyond the next move.

pub(crate) mod accuracy;
pub(crate) mod cases;
pub(crate) mod compare;
pub(crate) mod conventions;
mod each_side;
mod estimate;
pub(crate) mod hint;
pub(crate) mod judge;
pub(crate) mod matches;
pub(crate) mod playouts;
pub(crate) mod quiz;
pub(crate) mod review;
pub(crate) mod solution;
pub(crate) mod solved_table;
pub(crate) mod trace;
pub(crate) mod why_not;

pub(crate) use judge::SoFar;
