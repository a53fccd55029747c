//! The REPL, with no terminal and no disk. A front end gives a [`Session`] each [`Input`] and
//! shows each [`Reply`]. Files go through a [`Storage`].

mod checkpoint;
mod completion;
#[cfg(test)]
mod conformance;
mod conversation;
pub(crate) mod files;
mod greeting;
mod interpreter;
mod io_commands;
mod lesson_file;
mod link;
#[cfg(test)]
mod memory;
mod numbering;
mod paths;
mod playback;
mod protocol;
mod queue;
mod quiz;
mod recording;
mod replay;
mod storage;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use checkpoint::{Checkpoint, open_saved};
pub(crate) use completion::Completions;
pub(crate) use conversation::{Session, is_yes};
pub(crate) use playback::Playback;
pub(crate) use protocol::{Awaiting, FullScreen, Input, Interaction, Message, ReplayKey, Reply};
pub(crate) use storage::{FileKind, Storage};
pub(crate) use writer::{Replaceable, Writer};
