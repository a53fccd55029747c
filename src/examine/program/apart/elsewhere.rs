//! macOS and Windows, where nothing holds a program to its scratch folder.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

pub(super) struct Protection;

impl Protection {
    pub(super) fn for_runner(_runner: Option<&Path>) -> Self {
        Self
    }

    pub(super) fn not_covered(&self) -> Option<&'static str> {
        Some(
            "read or change a classmate's files and the marks by their full paths, end other programs, \
             or leave a process behind",
        )
    }

    pub(super) fn prepare(
        &self,
        _scratch: &Path,
        _readable: &[PathBuf],
        _writable: &[PathBuf],
    ) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn command(
        &self,
        plain: &Command,
        _runner: Option<&Path>,
        _scratch: &Path,
    ) -> io::Result<Command> {
        let mut command = Command::new(plain.get_program());
        command.args(plain.get_args());
        Ok(command)
    }
}

pub(crate) fn run_if_confining() -> Option<ExitCode> {
    None
}
