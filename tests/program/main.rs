//! The tests that see plywise from outside. They are one binary, because each binary costs a link of its own.
//!
//! `cargo test --test program files::` runs one module.

mod architecture;
mod batches;
#[cfg(unix)]
mod clickable_games;
mod command_line;
mod commands;
mod costly;
mod docs;
mod examine;
#[cfg(unix)]
mod explore;
mod files;
mod game_lists;
mod games;
mod harness;
mod homework;
mod library;
mod pictures;
mod questions;
mod quizzes;
mod recordings;
mod reference;
mod released;
mod replacing;
mod rules;
mod schema;
mod searches;
mod shells;
mod studies;
#[cfg(unix)]
mod terminal;
mod typing;
mod variations;
mod web;
mod why;
