//! The one JSON format of saved games, replays and lessons, as data.

mod allowance;
mod decode;
mod error;
mod expect;
mod file;
mod format;
mod item;
mod keys;
mod lessons;
mod model;
mod move_list;
mod read;
mod records;
mod schema;
mod settings;
mod short_moves;
mod size;
mod steps;
#[cfg(test)]
mod tests;
mod tidy;
mod transcripts;
mod variations;
mod write;

pub(crate) use decode::decode;
pub(crate) use error::ScriptError;
pub(crate) use expect::check_expectation;
pub(crate) use file::{FileLayout, MAX_FILE_BYTES, ScriptFile};
pub(crate) use lessons::{LESSONS, lesson};
pub(crate) use model::{Heading, Mover, Remarks, Script, Step, StepKind, WrittenVariation};
pub(crate) use records::is_named_like_a_record;
pub(crate) use schema::schema;
pub(crate) use size::ScriptSize;
pub(crate) use write::{last_steps, tree_as_json};
