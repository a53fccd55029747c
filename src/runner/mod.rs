//! All files and child programs: save, load, replay, record, export, autosave and examine.

mod autosave;
pub(crate) mod examine;
pub(crate) mod files;
mod numbering;
mod paths;
mod playback;
mod recording;
mod session;
pub(crate) mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use autosave::StateFolder;
pub(crate) use paths::expand;
pub(crate) use playback::Playback;
pub(crate) use session::{Outcome, Replacing, Session};
