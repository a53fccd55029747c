//! Game-tree search for learning and teaching: averaging, minimax and alpha-beta as the textbooks give them, with
//! exact values and exact node counts.
//!
//! Most people want the `plywise` program, whose manual starts at its README. This library is for running the same
//! plain searches on a game of your own. To learn from the source, start with `examples/textbook.rs`.
//!
//! # The parts
//!
//! | To | Use |
//! | --- | --- |
//! | Describe a game | [`Game`], or [`Rules`] for tic-tac-toe |
//! | Rate a position where the depth ends | [`Evaluator`] |
//! | Search | [`minimax`], [`alphabeta`], [`expectimax`] or [`average`], with a [`Search`] |
//! | Count, trace or stop a search | [`Observer`], such as [`NodeCount`] |
//!
//! Every result is a [`Value`], an exact fraction. The program's own layers are described in `docs/internals/architecture.md`.
//!
//! # A game of your own: Nim
//!
//! Take one to three stones. Whoever takes the last one wins.
//!
//! ```
//! use plywise::{FULL_DEPTH, Game, NodeCount, Search, Side, Value, Window, alphabeta, average, minimax};
//!
//! struct Nim;
//!
//! impl Game for Nim {
//!     type Position = (u32, Side); // the stones left, and whose turn it is
//!     type Move = u32;
//!
//!     fn to_move(&self, &(_, side): &(u32, Side)) -> Side {
//!         side
//!     }
//!     fn moves(&self, &(stones, _): &(u32, Side)) -> impl Iterator<Item = u32> {
//!         1..=stones.min(3)
//!     }
//!     fn play(&self, &(stones, side): &(u32, Side), taken: u32) -> (u32, Side) {
//!         (stones - taken, side.other())
//!     }
//!     fn outcome(&self, &(stones, side): &(u32, Side)) -> Option<Value> {
//!         (stones == 0).then(|| Value::from(if side == Side::O { 1 } else { -1 }))
//!     }
//! }
//!
//! let no_guess = |_: &(u32, Side), _: Side| Value::from(0);
//! let search = || Search::new(&Nim, Side::X, &no_guess);
//! let eight = (8, Side::X);
//! let mut all = NodeCount::default();
//! let mut pruned = NodeCount::default();
//!
//! // A multiple of four is lost for the side to move, and alpha-beta proves it with fewer nodes.
//! assert_eq!(minimax(&mut search().observer(&mut all), &eight, FULL_DEPTH)?, Value::from(-1));
//! assert_eq!(alphabeta(&mut search().observer(&mut pruned), &eight, FULL_DEPTH, Window::INFINITE)?, Value::from(-1));
//! assert!(pruned.nodes < all.nodes);
//! // Between random players, four stones lose two times in three.
//! assert_eq!(average(&mut search(), &(4, Side::X), FULL_DEPTH)?.to_string(), "-1/3");
//! # Ok::<(), plywise::Stop>(())
//! ```
//!
//! # Tic-tac-toe
//!
//! ```
//! use plywise::{FULL_DEPTH, NodeCount, Position, Rules, Search, Side, Value, Window, alphabeta};
//!
//! let classic = Rules::classic();
//! let mut count = NodeCount::default();
//! let no_guess = |_: &Position, _: Side| Value::from(0);
//! let search = Search::new(&classic, Side::X, &no_guess);
//! let value = alphabeta(&mut search.observer(&mut count), &classic.start(Side::X), FULL_DEPTH, Window::INFINITE)?;
//! assert_eq!(value, Value::from(0));
//! assert_eq!(count.nodes, 18_297);
//! # Ok::<(), plywise::Stop>(())
//! ```

// The web page leaves out the terminal, and so does not use all that the terminal does.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod base;
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod examine;
mod explain;
mod fast;
mod game;
mod games;
mod player;
mod script;
mod search;
mod session;
mod strength;
mod study;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod view;
// Only a browser calls it. It is compiled everywhere so that its tests and lints run.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod web;
mod workbench;

pub use base::{Stop, Value};
pub use games::tic_tac_toe::{Cell, Position, Rules, RulesError, SetupError};
pub use search::{
    Cutoff, Evaluator, Event, FULL_DEPTH, Game, Limit, NodeCount, Observer, Search, Side, Window,
    alphabeta, average, expectimax, minimax,
};
#[cfg(not(target_arch = "wasm32"))]
pub use terminal::main;

#[cfg(fuzzing)]
#[path = "../tests/fuzz/checks.rs"]
pub mod fuzz;
