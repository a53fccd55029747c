//! Questions about a game or a player, beyond the next move.

pub(crate) mod accuracy;
pub(crate) mod atlas;
pub(crate) mod count;
pub(crate) mod examine;
pub(crate) mod matches;
