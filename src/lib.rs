//! Game-tree search.

mod base;
mod command;
mod game;
mod player;
mod runner;
mod script;
mod search;
mod solve;
mod strength;
mod study;
mod terminal;
mod view;
mod workbench;

pub use base::{Stop, Value};
pub use game::{Cell, Game, Position, Rules, RulesError, SetupError, Side};
pub use search::{
    Cutoff, Event, FULL_DEPTH, Limit, NodeCount, Observer, Search, Window, alphabeta, average, minimax,
};
pub use strength::Evaluator;
pub use terminal::main;
