//! The terminal: it reads lines and keys for a session, writes its replies, and keeps its files on
//! the disk. The command line and the full-screen views are here too.

mod cli;
mod console;
mod disk;
mod repl;
mod screens;
mod signals;

pub use cli::main;
