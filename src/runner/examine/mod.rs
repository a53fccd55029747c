//! Running a student's program.

mod child;
mod interview;
mod pipes;
mod program;

pub(crate) use interview::interview;
pub(crate) use program::Program;
