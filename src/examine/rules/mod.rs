//! Running a teacher's rules, and checking them.

mod process;
pub(crate) mod verify;

pub(crate) use process::{ADAPTER, launch};
