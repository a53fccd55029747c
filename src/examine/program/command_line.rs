//! The command line that starts a student's program.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Stands for the student's file in a command line that serves a whole class.
const PLACEHOLDER: &str = "{}";

/// What runs a source file with each extension on Windows.
const RUNNERS: [(&str, &str); 3] = [("py", "py"), ("java", "java"), ("js", "node")];

/// A program's name and then its arguments. No shell reads them.
#[derive(Clone, Debug)]
pub(crate) struct Program(pub Vec<OsString>);

impl Program {
    pub(crate) fn has_placeholder(&self) -> bool {
        self.0
            .iter()
            .any(|word| word.to_str().is_some_and(|word| word.contains(PLACEHOLDER)))
    }

    /// Each file with its command line. With no files there is one, named by its words.
    pub(crate) fn for_each(&self, files: &[PathBuf]) -> Vec<(PathBuf, Self)> {
        if files.is_empty() {
            return vec![(self.to_string().into(), self.clone())];
        }
        files
            .iter()
            .map(|file| (file.clone(), self.for_file(file)))
            .collect()
    }

    fn for_file(&self, file: &Path) -> Self {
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

    pub(crate) fn name(&self) -> String {
        self.0
            .first()
            .map(|name| name.to_string_lossy().into_owned())
            .unwrap_or_default()
    }

    pub(crate) fn command(&self) -> Command {
        let name = self.0.first().cloned().unwrap_or_default();
        let mut command = if cfg!(windows) {
            let words = windows_words(Path::new(&name));
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            command
        } else {
            Command::new(name)
        };
        command.args(self.0.iter().skip(1));
        command
    }
}

/// What starts the program on Windows, which reads no `#!` line and looks only for `NAME.exe`.
fn windows_words(name: &Path) -> Vec<PathBuf> {
    let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
    if let Some((_, runner)) = RUNNERS.iter().find(|(known, _)| extension == *known) {
        return vec![runner.into(), name.to_owned()];
    }
    let path_variable = env::var_os("PATH").unwrap_or_default();
    // Like cmd, it looks in the current folder first.
    let folders = [PathBuf::from(".")]
        .into_iter()
        .chain(env::split_paths(&path_variable));
    for folder in folders {
        for extension in ["exe", "bat", "cmd"] {
            let file = folder.join(name).with_added_extension(extension);
            if file.is_file() {
                return vec![file];
            }
        }
    }
    vec![name.to_owned()]
}

impl std::fmt::Display for Program {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.join(" ".as_ref()).to_string_lossy().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_starts_source_files_and_finds_batch_files() {
        assert_eq!(
            windows_words(Path::new("./p.PY")),
            ["py", "./p.PY"].map(PathBuf::from)
        );
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        assert_eq!(windows_words(&path("run")), [path("run")]);
        std::fs::write(path("run.bat"), "").unwrap();
        assert_eq!(windows_words(&path("run")), [path("run.bat")]);
    }
}
