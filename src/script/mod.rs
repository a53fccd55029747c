//! Saved games, replays and lessons as data, and the files that hold them.

mod error;
mod expect;
mod file;
mod lessons;
mod limits;
mod model;
mod read;
mod records;
mod schema;
mod shorthand;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use error::ScriptError;
pub(crate) use expect::check_expectation;
pub(crate) use file::{ScriptFile, decode};
pub(crate) use lessons::{LESSONS, lesson};
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use model::{Heading, Mover, Remarks, Script, Step, StepKind, WrittenVariation};
pub(crate) use records::is_named_like_a_record;
#[cfg(fuzzing)]
pub(crate) use records::read_records;
pub(crate) use schema::schema;
pub(crate) use write::{ScriptSize, last_steps, tree_as_json};
