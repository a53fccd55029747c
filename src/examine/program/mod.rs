//! Running a student's program.

mod child;
mod interview;
mod pipes;
mod process_group;
mod program;
mod save;

pub(crate) use interview::interview;
pub(crate) use program::Program;
pub(crate) use save::{folder_for, save};
