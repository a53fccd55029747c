//! What the commands in a link may do.

use crate::base::words::excerpt;
use crate::command::IoCommand;
use crate::script::lesson;
use crate::workbench::Failure;

/// A link may do what a script may, and replay a built-in lesson besides.
pub(super) fn check_for_a_link(command: &IoCommand, text: &str) -> Result<(), Failure> {
    match command {
        IoCommand::Replay(name) if lesson(name).is_some() => Ok(()),
        _ => Err(Failure::new(format_args!(
            "A link cannot run `{}`. It can play, search, and replay a built-in lesson. \
             Type that command yourself if you want it.",
            excerpt(text)
        ))),
    }
}
