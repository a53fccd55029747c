//! Questions about a game or a player, beyond the next move.

pub(crate) mod accuracy;
pub(crate) mod compare;
pub(crate) mod conventions;

pub(crate) mod hint;
pub(crate) mod matches;
pub(crate) mod quiz;
pub(crate) mod review;
pub(crate) mod solution;
pub(crate) mod solved_table;
pub(crate) mod trace;

use crate::base::Stop;

/// What some work had found when it ended, and why it ended early if it did.
pub(crate) type SoFar<T> = (T, Result<(), Stop>);
