//! The command line that starts a student's program.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

use super::apart::{Class, SEARCH_PATHS, Scratch, Software};
use crate::games::{RulesSource, State};

/// Stands for the student's file in a command line that serves a whole class.
const PLACEHOLDER: &str = "{}";

/// What runs a source file with each extension on Windows.
const RUNNERS: [(&str, &str); 3] = [("py", "py"), ("java", "java"), ("js", "node")];

type NamedPrograms = Vec<(PathBuf, Program)>;

#[derive(Clone)]
pub(crate) struct Program {
    /// Its name and then its arguments. No shell reads them.
    words: Vec<OsString>,
    /// The class's own game, which a student's program may use too.
    rules: Option<RulesSource>,
    /// Where it runs, if it is kept apart.
    scratch: Option<Arc<Scratch>>,
}

impl Program {
    pub(crate) fn new(words: Vec<OsString>) -> Self {
        Self {
            words,
            rules: None,
            scratch: None,
        }
    }

    /// A student's program, which can import the game if that is a Python file.
    pub(crate) fn playing(game: &State, words: &[OsString]) -> Self {
        Self {
            rules: game.rule_book().map(|book| book.source().clone()),
            ..Self::new(words.to_vec())
        }
    }

    pub(crate) fn has_placeholder(&self) -> bool {
        self.words.iter().any(|word| is_a_template(word))
    }

    /// Takes out the adapter and the rules, which `*.py` matches too, unless that would leave nothing.
    pub(crate) fn keep_students(&self, files: &mut Vec<PathBuf>) {
        let teachers: Vec<PathBuf> = self.needs().iter().flat_map(path::absolute).collect();
        let is_a_students =
            |file: &PathBuf| !path::absolute(file).is_ok_and(|file| teachers.contains(&file));
        if files.iter().any(is_a_students) {
            files.retain(is_a_students);
        }
    }

    /// Its words, and those that name the rules.
    fn needs(&self) -> Vec<OsString> {
        let mut needs = self.words.clone();
        match &self.rules {
            Some(RulesSource::Command(words)) => needs.extend(words.iter().map(OsString::from)),
            _ => needs.extend(self.python_rules().map(OsString::from)),
        }
        needs
    }

    /// Each file with its command line. With no files there is one, named by its words.
    pub(crate) fn for_each(&self, files: &[PathBuf]) -> NamedPrograms {
        if files.is_empty() {
            return vec![(self.to_string().into(), self.clone())];
        }
        files
            .iter()
            .map(|file| (file.clone(), self.for_file(file)))
            .collect()
    }

    /// The same, with each program kept apart. `save` is the folder of `--save`.
    pub(crate) fn for_each_apart(
        &self,
        files: &[PathBuf],
        save: Option<&Path>,
    ) -> io::Result<(NamedPrograms, Arc<Class>)> {
        let entries: Vec<PathBuf> = files.iter().map(|file| self.entry(file)).collect();
        let software = Software::named_by(&self.needs());
        let class = Arc::new(Class::new(&entries, &software, save)?);

        let mut programs = self.for_each(files);
        for (place, (file, program)) in programs.iter_mut().enumerate() {
            let entry = entries.get(place).map(PathBuf::as_path);
            let scratch = Scratch::new(&class, entry)?;
            for (template, word) in self.words.iter().zip(&mut program.words) {
                *word = match scratch.entry_name() {
                    _ if !is_a_template(template) => scratch.relocated(template),
                    Some(name) if entry == Some(file) => self.filled(template, name),
                    Some(name) if entry == Some(word.as_ref()) => Path::new(".").join(name).into(),
                    _ => continue,
                };
            }
            program.scratch = Some(Arc::new(scratch));
        }
        Ok((programs, class))
    }

    /// The student's file. With `--each ann bob -- python3 "week9/{}.py"` it is not the name itself.
    fn entry(&self, name: &Path) -> PathBuf {
        let templates = self.words.iter().filter(|word| is_a_template(word));
        let mut paths = templates.map(|template| PathBuf::from(self.filled(template, name)));
        match paths.find(|path| path.exists()) {
            Some(path) if !name.exists() => path,
            _ => name.to_owned(),
        }
    }

    fn for_file(&self, file: &Path) -> Self {
        let words = self.words.iter().map(|word| self.filled(word, file));
        Self {
            words: words.collect(),
            ..self.clone()
        }
    }

    /// One of the words, with the file in place of each placeholder.
    fn filled(&self, word: &OsStr, file: &Path) -> OsString {
        let Some(text) = word.to_str() else {
            return word.to_owned();
        };
        // Without `./` a program would be looked for on the PATH, and `-i.py` taken for an option.
        let is_ambiguous = text == PLACEHOLDER
            && (self.words[0] == word || file.to_string_lossy().starts_with('-'));
        let path: PathBuf = if is_ambiguous {
            Path::new(".").join(file)
        } else {
            file.to_owned()
        };
        let parts: Vec<OsString> = text.split(PLACEHOLDER).map(OsString::from).collect();
        parts.join(path.as_os_str())
    }

    pub(crate) fn name(&self) -> String {
        self.words
            .first()
            .map(|name| name.to_string_lossy().into_owned())
            .unwrap_or_default()
    }

    pub(crate) fn command(&self) -> io::Result<Command> {
        let mut name = PathBuf::from(self.words.first().cloned().unwrap_or_default());
        if let Some(scratch) = &self.scratch {
            name = scratch.runner(&name)?;
        }
        let mut command = if cfg!(windows) {
            let words = windows_words(&name);
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            command
        } else {
            Command::new(name)
        };
        command.args(self.words.iter().skip(1));
        if let Some(scratch) = &self.scratch {
            command = scratch.confined(&command)?;
        }
        command.envs(self.search_paths());
        Ok(command)
    }

    /// The lists of folders in the environment, as they must be for this program.
    fn search_paths(&self) -> Vec<(&'static str, OsString)> {
        let mut lists = Vec::new();
        for name in SEARCH_PATHS {
            let list = env::var_os(name).filter(|list| !list.is_empty());
            let mut folders: Vec<PathBuf> = list.iter().flat_map(env::split_paths).collect();
            if name == "PYTHONPATH" {
                folders.extend(
                    self.python_rules()
                        .and_then(|file| Some(file.parent()?.into())),
                );
            }
            let reachable = folders.iter().map(|folder| match &self.scratch {
                Some(scratch) => scratch.relocated(folder.as_os_str()),
                None => folder.into(),
            });
            if let Ok(list) = env::join_paths(reachable)
                && !list.is_empty()
            {
                lists.push((name, list));
            }
        }
        lists
    }

    fn python_rules(&self) -> Option<PathBuf> {
        match &self.rules {
            Some(RulesSource::Python(name)) => path::absolute(from_home(name)).ok(),
            _ => None,
        }
    }

    /// What it wrote to standard error, as it is to be shown.
    pub(super) fn tidied(&self, stderr: String) -> String {
        match &self.scratch {
            Some(scratch) => scratch.tidied(&stderr),
            None => stderr,
        }
    }
}

fn is_a_template(word: &OsStr) -> bool {
    word.to_str().is_some_and(|word| word.contains(PLACEHOLDER))
}

/// The path for a name that may begin with `~/`.
pub(crate) fn from_home(name: &str) -> PathBuf {
    match (name.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(name),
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
        self.words.join(" ".as_ref()).to_string_lossy().fmt(out)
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
