//! The one JSON format of saved games, replays and lessons, as data.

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
mod schema;
mod steps;
#[cfg(test)]
mod tests;
mod tidy;
mod transcripts;
mod write;

pub(crate) use decode::decode;
pub(crate) use error::ScriptError;
pub(crate) use expect::check_expectation;
pub(crate) use file::{FileLayout, MAX_FILE_BYTES, ScriptFile};
pub(crate) use lessons::{LESSONS, lesson};
pub(crate) use model::{Heading, Mover, Remarks, Script, Step, StepKind};
pub(crate) use schema::schema;
pub(crate) use write::tree_as_json;
