//! Writing a script as JSON.

mod json;
mod size;

pub(crate) use json::{last_steps, tree_as_json};
pub(crate) use size::ScriptSize;
