//! Where files are kept: on a disk, or in memory.

use std::path::{Path, PathBuf};

use crate::workbench::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    File,
    Folder,
    /// A device or a pipe, such as `/dev/stdout`.
    Device,
}

/// All that is ever done with files. A failure names the file, the cause and the remedy.
pub(crate) trait Storage: Send + Sync {
    /// The path that a typed name stands for. On a disk, `~` is the home folder.
    fn expand(&self, name: &str) -> PathBuf {
        name.into()
    }

    /// One spelling for each file, to tell whether two paths lead to the same one.
    fn canonical(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// What is at this path, if anything is.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &Path) -> Vec<String>;

    /// The start of a file: at most `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Failure>;

    /// Writes a whole file. If that fails, the old file stays as it was.
    fn write(&self, path: &Path, content: &str) -> Result<(), Failure>;

    /// Replaces what follows the first `start` bytes of a file, which is `old_end`. If that fails,
    /// the file stays as it was.
    fn replace_end(
        &self,
        path: &Path,
        start: usize,
        old_end: &str,
        new_end: &str,
    ) -> Result<(), Failure>;

    /// Keeps the current game for a later session. Each game number has one file.
    fn autosave(&self, game_number: u64, content: &str) -> Result<(), Failure>;

    /// The text of each autosaved game that no session is playing, newest first.
    fn autosaved_games(&self) -> Vec<String>;
}
