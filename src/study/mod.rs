//! Questions about a game or a player, beyond the next move.

pub(crate) mod accuracy;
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
mod so_far;
pub(crate) mod solution;
pub(crate) mod solved_table;
pub(crate) mod trace;
mod trace_nodes;
pub(crate) mod why_not;

pub(crate) use so_far::SoFar;
