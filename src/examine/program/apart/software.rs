//! The files that a command line needs besides the student's: an interpreter, an adapter, libraries.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, iter};

/// The environment variables that say where software is.
pub(crate) const SEARCH_PATHS: [&str; 7] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "PYTHONPATH",
    "PYTHONUSERBASE",
    "CLASSPATH",
    "JAVA_HOME",
    "NODE_PATH",
];

/// What stands between the paths in `-cp lib/*:.` and in a shell's command.
const SEPARATORS: &str = " \t\r\n:;=!*&|()\"'";

const MAX_SCRIPT_BYTES: u64 = 16 << 10;

pub(crate) struct Software {
    /// The files and folders that the teacher has named, as they were written.
    pub(super) named: Vec<PathBuf>,
    /// The file that the first word starts, unless it is a student's or missing.
    pub(super) runner: Option<PathBuf>,
}

impl Software {
    /// `words` are a command line, and then any other files that it needs.
    pub(crate) fn named_by(words: &[OsString]) -> Self {
        let mut named: Vec<PathBuf> = Vec::new();
        for word in words {
            named.push(word.into());
            named.extend(paths_in(&word.to_string_lossy()));
        }
        let commands: Vec<PathBuf> = named.iter().filter_map(|name| on_the_path(name)).collect();
        named.extend(commands);
        for list in SEARCH_PATHS.iter().filter_map(env::var_os) {
            let without_wildcard = |path: PathBuf| match path.parent() {
                Some(folder) if path.ends_with("*") => folder.to_owned(),
                _ => path,
            };
            named.extend(env::split_paths(&list).map(without_wildcard));
        }
        named.retain(|path| path.exists());
        let runner = words.first().and_then(|word| executable(word.as_ref()));
        Self { named, runner }
    }

    /// Where all of it is installed. An interpreter's libraries are beside its `bin`.
    pub(super) fn installations(&self) -> Vec<PathBuf> {
        let mut places: Vec<PathBuf> = self.named.iter().flat_map(|path| around(path)).collect();

        // A shell script or a virtual environment leads on to the real interpreter.
        let is_shell_script = |path: &&PathBuf| path.extension() == Some(OsStr::new("sh"));
        let scripts = self.named.iter().filter(is_shell_script);
        let settings = places.iter().map(|place| place.join("pyvenv.cfg"));
        let leads: Vec<PathBuf> = scripts
            .chain(&self.runner)
            .cloned()
            .chain(settings)
            .collect();
        for text in leads.iter().filter_map(|file| start_of(file)) {
            let further = paths_in(&text).filter(|path| path.is_absolute());
            places.extend(further.flat_map(|path| around(&path)));
        }
        places
    }
}

/// The file that a command's first word stands for.
pub(super) fn executable(word: &Path) -> Option<PathBuf> {
    if is_plain_name(word) {
        on_the_path(word)
    } else {
        word.exists().then(|| word.to_owned())
    }
}

pub(super) fn is_plain_name(word: &Path) -> bool {
    word.file_name() == Some(word.as_os_str())
}

fn on_the_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH").filter(|_| is_plain_name(name))?;
    let mut files = env::split_paths(&folders).map(|folder| folder.join(name));
    files.find(|file| file.is_file())
}

fn paths_in(text: &str) -> impl Iterator<Item = PathBuf> {
    text.split(|sign| SEPARATORS.contains(sign))
        .map(PathBuf::from)
}

/// The path with the folders that it is installed in, both where it stands and where a link leads.
fn around(path: &Path) -> Vec<PathBuf> {
    let Ok(target) = fs::canonicalize(path) else {
        return Vec::new();
    };
    let mut folders: Vec<PathBuf> = Vec::new();
    if target.is_dir() {
        folders.push(target.clone());
    } else {
        let parents = [path.parent(), target.parent()].into_iter().flatten();
        folders.extend(parents.flat_map(fs::canonicalize));
    }
    let holds_commands = |folder: &&PathBuf| folder.ends_with("bin") || folder.ends_with("shims");
    let tops = folders.iter().filter(holds_commands);
    let tops: Vec<PathBuf> = tops.filter_map(|bin| Some(bin.parent()?.into())).collect();
    iter::once(target).chain(folders).chain(tops).collect()
}

/// `None` unless it is a text file.
fn start_of(file: &Path) -> Option<String> {
    let mut bytes: Vec<u8> = Vec::new();
    let mut start = File::open(file).ok()?.take(MAX_SCRIPT_BYTES);
    start.read_to_end(&mut bytes).ok()?;
    (!bytes.contains(&0)).then(|| String::from_utf8_lossy(&bytes).into_owned())
}
