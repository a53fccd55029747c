//! Running a student's program, and asking it for moves.

mod answer;
mod apart;
mod child;
mod command_line;
mod connection;
mod pipes;
mod process_group;
mod run_failure;

pub(crate) use answer::{Answer, question_line};
pub(crate) use apart::run_if_confining;
pub(super) use child::{Child, Heard};
pub(crate) use command_line::Program;
pub(super) use command_line::from_home;
pub(crate) use connection::{Connection, NoAnswer};
pub(crate) use run_failure::{RunFailure, Trouble};
