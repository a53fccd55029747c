//! Reading a script's JSON. It gives the game that its author meant, or an error: never another game.

pub(super) mod format;
mod game;
pub(super) mod item;
pub(super) mod keys;
mod move_list;
pub(super) mod steps;
pub(super) mod tidy;

pub(super) use game::{list_of_games, script};
pub(super) use steps::steps_in_text;
