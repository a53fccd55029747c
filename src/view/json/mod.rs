//! The JSON answers. Their fields are a contract with other programs.

mod accuracy;
mod count;
mod judgement;
mod line;
mod matches;
mod playouts;
mod quiz;
mod report;
mod state;
mod trace;
mod tree;

pub(crate) use line::line;
pub(crate) use report::{answer, failure, key_fields};
pub(crate) use state::game;
pub(crate) use tree::tree;
