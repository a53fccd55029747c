//! Running a student's program.

mod child;
mod command_line;
mod interview;
mod pipes;
mod process_group;

pub(crate) use command_line::Program;
pub(crate) use interview::interview;
