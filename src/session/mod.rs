//! All files and child programs: save, load, replay, record, export, autosave and examine.

mod autosave;
pub(crate) mod examine;
mod execute;
pub(crate) mod files;
mod io_commands;
mod numbering;
mod paths;
mod playback;
mod recording;
pub(crate) mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use autosave::StateFolder;
pub(crate) use execute::{Outcome, Replacing, Session};
pub(crate) use paths::expand;
pub(crate) use playback::Playback;
