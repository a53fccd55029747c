//! Naming the likely bug of a tic-tac-toe player.
//!
//! Each usual fault is played by a model, which either explains the answers or not.

mod advice;
mod attempt;
mod diagnosis;
mod fault;
mod fit;
mod habits;
mod model;
mod reading;
mod suspects;

pub(super) use diagnosis::causes;
use fault::{Averaged, Fault, Mix, Unseen};
use model::Pick;
