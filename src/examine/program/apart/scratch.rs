//! The folder that one program runs in.

use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::{env, fs, io};

use tempfile::TempDir;

use super::class::{Class, Submission, entries_of, real};
use super::software::{executable, is_plain_name};

/// A larger shared file is not copied for each student, but linked.
const LARGEST_COPY: u64 = 1 << 20;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// Python's `multiprocessing` keeps its locks here.
const SHARED_MEMORY: &str = "/dev/shm";

/// Dropping this removes the folder.
pub(crate) struct Scratch {
    class: Arc<Class>,
    student: Option<Submission>,
    shared: Vec<PathBuf>,
    folder: TempDir,
    /// The files are copied when the program first starts.
    filled: OnceLock<io::Result<()>>,
}

impl Scratch {
    pub(crate) fn new(class: &Arc<Class>, entry: Option<&Path>) -> io::Result<Self> {
        let student = entry.and_then(|entry| class.submission(entry));
        // On macOS the temporary folder has two names, and tracebacks have the real one.
        let temporary = if cfg!(unix) {
            fs::canonicalize(env::temp_dir())?
        } else {
            env::temp_dir()
        };
        Ok(Self {
            class: Arc::clone(class),
            student: student.cloned(),
            shared: class.shared_with(student),
            folder: TempDir::with_prefix_in("plywise-", temporary)?,
            filled: OnceLock::new(),
        })
    }

    /// What the student's file or folder is called where the program starts.
    pub(crate) fn entry_name(&self) -> Option<&Path> {
        self.student.as_ref()?.entry.file_name().map(Path::new)
    }

    /// How the program reaches a path that the teacher wrote. Any other word stays as it is.
    pub(crate) fn relocated(&self, word: &OsStr) -> OsString {
        let written = Path::new(word);
        let (Some(path), Ok(absolute)) = (real(written), path::absolute(written)) else {
            return word.to_owned();
        };
        let first = written.components().find(|&part| part != Component::CurDir);
        let shared_folders = self.class.shared_folders(self.student.as_ref());
        let is_copied = path.is_file() && self.shared.contains(&path);
        match (first, path.file_name()) {
            (None, _) => word.to_owned(),
            (Some(Component::Normal(name)), _) if !self.has_its_own(name) => word.to_owned(),
            _ if shared_folders.contains(&path.as_path()) => self.start().into(),
            (_, Some(name)) if is_copied && !self.has_its_own(name) => {
                self.start().join(name).into()
            }
            _ => absolute.into(),
        }
    }

    /// The file to start for the command's first word. The folder is filled first.
    pub(crate) fn runner(&self, word: &Path) -> io::Result<PathBuf> {
        if let Err(error) = self.filled.get_or_init(|| self.fill()) {
            let reason = format!("its files could not be copied: {error}");
            return Err(io::Error::other(reason));
        }
        if is_plain_name(word) {
            Ok(word.to_owned())
        } else {
            Ok(self.start().join(word).components().collect())
        }
    }

    /// The same command, run in this folder and confined to it.
    pub(crate) fn confined(&self, plain: &Command) -> io::Result<Command> {
        let runner = executable(plain.get_program().as_ref());
        let protection = &self.class.protection;
        let mut command = protection.command(plain, runner.as_deref(), self.folder.path())?;
        command.current_dir(self.start()).env("PWD", self.start());
        for name in ["TMPDIR", "TMP", "TEMP", "XDG_CACHE_HOME"] {
            command.env(name, self.temporary());
        }
        command.env("JAVA_TOOL_OPTIONS", self.java_options());
        Ok(command)
    }

    /// A program's standard error without this folder's name, which changes from run to run.
    pub(crate) fn tidied(&self, stderr: &str) -> String {
        let notice = format!("Picked up JAVA_TOOL_OPTIONS: {}", self.java_options());
        let lines = stderr.split_inclusive('\n');
        let text: String = lines.filter(|line| line.trim_end() != notice).collect();
        let without = |text: String, folder: &PathBuf| {
            text.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "")
        };
        let folders = [self.start(), self.files(), self.folder.path().to_owned()];
        folders.iter().fold(text, without)
    }

    /// Java alone takes no notice of `TMPDIR`.
    fn java_options(&self) -> String {
        let earlier = env::var("JAVA_TOOL_OPTIONS").unwrap_or_default();
        let own = format!("\"-Djava.io.tmpdir={}\"", self.temporary().display());
        format!("{earlier} {own}").trim_start().to_owned()
    }

    fn temporary(&self) -> PathBuf {
        self.folder.path().join("tmp")
    }

    fn files(&self) -> PathBuf {
        self.folder.path().join("files")
    }

    /// Where the copy of a student's file or folder goes.
    fn copy_of(&self, student: &Submission, path: &Path) -> PathBuf {
        let depth = student.own.components().count() - 1;
        let below: PathBuf = path.components().skip(depth).collect();
        self.files().join(below)
    }

    /// The program starts beside the copy of its entry.
    fn start(&self) -> PathBuf {
        let Some(student) = &self.student else {
            return self.files();
        };
        let mut folder = self.copy_of(student, &student.entry);
        folder.pop();
        folder
    }

    /// Whether a file of the student's takes this name where the program starts.
    fn has_its_own(&self, name: &OsStr) -> bool {
        self.student.as_ref().is_some_and(|student| {
            let neighbour = student.entry.with_file_name(name);
            let is_beside = neighbour.starts_with(&student.own) && neighbour.exists();
            is_beside || student.entry.join(name).exists()
        })
    }

    fn fill(&self) -> io::Result<()> {
        let start = self.start();
        fs::create_dir_all(&start)?;
        fs::create_dir(self.temporary())?;
        let free_place = |path: &Path| {
            let place = start.join(path.file_name()?);
            fs::symlink_metadata(&place).is_err().then_some(place)
        };
        if let Some(student) = &self.student {
            self.copy_own(student, &student.own)?;
            // Where the entry is a whole folder, its files need their plain names too.
            for path in entries_of(&self.copy_of(student, &student.entry)) {
                if let Some(place) = free_place(&path) {
                    link(&path, &place)?;
                }
            }
        }
        let mut readable = self.class.readable.clone();
        for path in &self.shared {
            let (Some(place), Ok(facts)) = (free_place(path), fs::symlink_metadata(path)) else {
                continue;
            };
            if facts.is_file() && facts.len() <= LARGEST_COPY {
                copy(path, &place)?;
                continue;
            }
            link(path, &place)?;
            // What the command line names is readable already, and may have submissions in it.
            if !facts.is_symlink() && !self.class.holds_private(path) {
                readable.push(path.clone());
            }
        }
        let mut writable = vec![self.files(), self.temporary()];
        writable.extend(DEVICES.map(PathBuf::from));
        let memory = Path::new(SHARED_MEMORY);
        if !self.class.holds_private(memory) && !start.starts_with(memory) {
            writable.push(memory.to_owned());
        }
        let protection = &self.class.protection;
        protection.prepare(self.folder.path(), &readable, &writable)
    }

    fn copy_own(&self, student: &Submission, path: &Path) -> io::Result<()> {
        let place = self.copy_of(student, path);
        if self.class.is_marks(path) || path.ends_with(".git") {
            Ok(())
        } else if path.is_symlink() {
            match fs::canonicalize(path) {
                Err(_) => Ok(()),
                Ok(target) if target.starts_with(&student.own) => {
                    link(&self.copy_of(student, &target), &place)
                }
                Ok(target) if self.class.is_private(&target) => Ok(()),
                // A student may have made it, so it is followed only with the program's rights.
                Ok(target) => link(&target, &place),
            }
        } else if path.is_dir() {
            fs::create_dir_all(place)?;
            let entries = entries_of(path);
            entries
                .iter()
                .try_for_each(|entry| self.copy_own(student, entry))
        } else if path.is_file() {
            copy(path, &place)
        } else {
            Ok(())
        }
    }
}

/// A file that cannot be read is left out, as the program could not have read it either.
fn copy(file: &Path, place: &Path) -> io::Result<()> {
    match fs::copy(file, place) {
        Err(error) if error.kind() != io::ErrorKind::PermissionDenied => Err(error),
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn link(target: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, place)
}

/// On Windows only an administrator may make links.
#[cfg(not(unix))]
fn link(target: &Path, place: &Path) -> io::Result<()> {
    if target.is_file() {
        return copy(target, place);
    }
    fs::create_dir(place)?;
    for entry in entries_of(target)
        .iter()
        .filter(|entry| !entry.is_symlink())
    {
        link(entry, &place.join(entry.file_name().unwrap_or_default()))?;
    }
    Ok(())
}
