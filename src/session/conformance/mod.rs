//! What every game of the list must do. No line here names a game, so a new one is tested at once.

mod commands;
mod random_play;
mod rules;
