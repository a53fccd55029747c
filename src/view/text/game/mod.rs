//! The current game, and what is done with it.

pub(crate) mod events;
pub(crate) mod grid;
pub(crate) mod help;
pub(crate) mod notice;
pub(crate) mod replay;
pub(crate) mod state;
pub(crate) mod variations;
