//! The command line that starts a student's program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Stands for the student's file in a command line that serves a whole class.
const PLACEHOLDER: &str = "{}";

/// A program's name and then its arguments. No shell reads them.
#[derive(Clone, Debug)]
pub(crate) struct Program(pub Vec<OsString>);

impl Program {
    pub(crate) fn has_placeholder(&self) -> bool {
        self.0
            .iter()
            .any(|word| word.to_str().is_some_and(|word| word.contains(PLACEHOLDER)))
    }

    /// The command line for one student's file.
    pub(crate) fn for_file(&self, file: &Path) -> Self {
        let fill = |(place, word): (usize, &OsString)| {
            let Some(text) = word.to_str() else {
                return word.clone();
            };
            // Without `./` a program would be looked for on the PATH, and `-i.py` taken for an option.
            let is_ambiguous =
                text == PLACEHOLDER && (place == 0 || file.to_string_lossy().starts_with('-'));
            let path: PathBuf = if is_ambiguous {
                Path::new(".").join(file)
            } else {
                file.to_owned()
            };
            let parts: Vec<OsString> = text.split(PLACEHOLDER).map(OsString::from).collect();
            parts.join(path.as_os_str())
        };
        Self(self.0.iter().enumerate().map(fill).collect())
    }

    pub(super) fn name(&self) -> String {
        self.0
            .first()
            .map(|name| name.to_string_lossy().into_owned())
            .unwrap_or_default()
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.0.first().cloned().unwrap_or_default());
        command.args(self.0.iter().skip(1));
        command
    }
}

impl std::fmt::Display for Program {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.join(" ".as_ref()).to_string_lossy().fmt(out)
    }
}
