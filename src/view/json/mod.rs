//! The JSON answers. Their fields are a contract with other programs.
//!
//! A field of the type [`Json`](crate::base::Json) is mostly an exact number, or null.

mod cases;
mod judgement;
mod line;
mod playouts;
mod quiz;
mod report;
mod state;
mod study;
mod trace;
mod tree;

pub(crate) use line::line;
pub(crate) use report::{answer, answer_text, failure, key_fields};
pub(crate) use state::game;
pub(crate) use tree::{ChildEntry, tree, value_at};
