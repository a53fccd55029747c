//! From settings to a move: which search runs, how deep it goes, and how ties are broken.

mod engine;
mod passes;
mod plain;
mod role;
mod settings;
#[cfg(test)]
mod tests;
mod ties;
mod workload;

pub(crate) use engine::Engine;
pub(crate) use plain::{PlainRun, RunCounter};
pub(crate) use role::Role;
pub(crate) use settings::{Player, Ties};
