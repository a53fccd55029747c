//! Whose each file is: one student's, shared by the teacher, or none of a program's business.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::kernel::Protection;
use super::software::Software;

/// These choose an interpreter's version, in their folder and all below it.
const VERSION_FILES: [&str; 3] = [".python-version", ".java-version", ".tool-versions"];

/// In the home folder. Its other dotted folders are readable, since tools install themselves there.
const SECRETS: [&str; 10] = [
    ".git",
    ".ssh",
    ".gnupg",
    ".aws",
    ".docker",
    ".config",
    ".mozilla",
    ".thunderbird",
    ".local/share/keyrings",
    ".local/share/Trash",
];

/// A download of the whole class ends in one of these.
const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "7z", "rar"];

/// How the marks of an earlier run begin.
const MARKS: [&str; 4] = ["file,passed,", "{\"file\":", "rank,name,", "{\"rank\":"];

/// What one student has handed in. All paths are absolute.
#[derive(Clone)]
pub(super) struct Submission {
    /// What `--each` names.
    pub entry: PathBuf,
    /// The student's folder, or the entry itself if classmates' files lie beside it.
    pub own: PathBuf,
    /// The entry's name without its extension.
    stem: String,
}

pub(crate) struct Class {
    /// Where plywise was started.
    current: PathBuf,
    submissions: Vec<Submission>,
    marks: Vec<PathBuf>,
    /// What the command line names in the current folder, such as an adapter.
    named: Vec<PathBuf>,
    /// All that every program may read in place.
    pub(super) readable: Vec<PathBuf>,
    pub(super) protection: Protection,
}

impl Class {
    /// `save` is the folder of `--save`.
    pub(crate) fn new(
        entries: &[PathBuf],
        software: &Software,
        save: Option<&Path>,
    ) -> io::Result<Self> {
        let current = fs::canonicalize(".")?;
        let mut common = vec![current.clone()];
        common.extend(fs::canonicalize(env::temp_dir()));
        common.extend(home());

        // `*.py` takes in the teacher's adapter too.
        let named: Vec<PathBuf> = software
            .named
            .iter()
            .filter_map(|path| real(path))
            .collect();
        let entries = entries.iter().filter_map(|entry| real(entry));
        let entries = entries.filter(|entry| entry.is_dir() || !named.contains(entry));
        let submissions = submissions(&entries.collect::<Vec<_>>(), &common);

        let outputs = ["/proc/self/fd/1", "/proc/self/fd/2"].map(Path::new);
        let marks = outputs.into_iter().filter(|output| output.is_file());
        let mut marks: Vec<PathBuf> = marks.chain(save).flat_map(fs::canonicalize).collect();
        // `--save .` does not make everything a mark.
        marks.retain(|mark| !current.starts_with(mark));
        marks.retain(|mark| !submissions.iter().any(|each| each.own.starts_with(mark)));

        let top_of =
            |path: &PathBuf| match path.components().find(|&part| part != Component::CurDir) {
                Some(Component::Normal(name)) => Some(current.join(name)),
                _ => None,
            };
        let mut class = Self {
            named: software.named.iter().filter_map(top_of).collect(),
            protection: Protection::for_runner(software.runner.as_deref()),
            readable: Vec::new(),
            current,
            submissions,
            marks,
        };
        class.readable = class.all_readable(software, common);
        Ok(class)
    }

    /// What a program can still do to others on this system.
    pub(crate) fn not_covered(&self) -> Option<&'static str> {
        self.protection.not_covered()
    }

    /// `None` if there is no such file, or it is the teacher's.
    pub(super) fn submission(&self, entry: &Path) -> Option<&Submission> {
        let entry = real(entry)?;
        self.submissions.iter().find(|each| each.entry == entry)
    }

    pub(super) fn is_marks(&self, path: &Path) -> bool {
        self.marks.iter().any(|mark| path.starts_with(mark))
    }

    /// Whether it is part of the marks, or of anyone's submission.
    pub(super) fn is_private(&self, path: &Path) -> bool {
        let is_its_owner = |each: &Submission| path.starts_with(&each.own);
        let is_secret =
            |home: PathBuf| SECRETS.iter().any(|name| path.starts_with(home.join(name)));
        self.is_marks(path)
            || self.submissions.iter().any(is_its_owner)
            || home().is_some_and(is_secret)
    }

    /// Whether any marks or submissions are somewhere in the folder.
    pub(super) fn holds_private(&self, folder: &Path) -> bool {
        let owned = self.submissions.iter().map(|each| &each.own);
        let mut private = owned.chain(&self.marks);
        private.any(|path| path.starts_with(folder))
    }

    /// The folders whose files a student's program finds beside its own. The first has the last word.
    pub(super) fn shared_folders<'a>(&'a self, student: Option<&'a Submission>) -> Vec<&'a Path> {
        let mut folders: Vec<&Path> = Vec::from_iter(student.and_then(|each| each.own.parent()));
        folders.push(&self.current);
        folders.dedup();
        folders
    }

    /// The files and folders that a program gets besides its own.
    pub(super) fn shared_with(&self, student: Option<&Submission>) -> Vec<PathBuf> {
        let mut shared = self.named.clone();
        for (place, folder) in self.shared_folders(student).into_iter().enumerate() {
            // Beside students' folders, another folder is probably a student's too.
            let is_beside_the_file = place == 0 && student.is_none_or(Submission::is_one_file);
            let takes_folders = is_beside_the_file && home().is_none_or(|home| home != folder);
            for path in entries_of(folder) {
                let is_shared = match self.namesake(&path) {
                    Some(owner) => student.is_some_and(|each| each.entry == owner.entry),
                    None if path.is_dir() => {
                        is_a_package(&path) || takes_folders && self.is_material_folder(&path)
                    }
                    None => is_material(&path),
                };
                if is_shared {
                    shared.push(path);
                }
            }
        }
        for folder in self.current.ancestors() {
            let files = VERSION_FILES.iter().map(|name| folder.join(name));
            shared.extend(files.filter(|file| file.is_file()));
        }
        shared.retain(|path| !self.is_private(path));
        shared
    }

    /// Beside `ann.py`, both `ann.txt` and `ann_book.txt` are Ann's.
    fn namesake(&self, path: &Path) -> Option<&Submission> {
        let name = path.file_name()?.to_string_lossy();
        let begins_the_name = |each: &&Submission| {
            let rest = name.strip_prefix(&each.stem);
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        let namesakes = self.submissions.iter().filter(begins_the_name);
        namesakes
            .filter(|each| each.is_one_file() && each.entry.parent() == path.parent())
            .max_by_key(|each| each.stem.len())
    }

    fn is_material_folder(&self, folder: &Path) -> bool {
        let is_feedback = |path: &PathBuf| path.extension().is_some_and(|end| end == "failures");
        !is_dotted(folder)
            && !folder.ends_with("__pycache__")
            && !self.holds_private(folder)
            && !entries_of(folder).iter().any(is_feedback)
    }

    /// The system and the software, but not the class's folders nor the `common` ones that hold a person's work.
    fn all_readable(&self, software: &Software, common: Vec<PathBuf>) -> Vec<PathBuf> {
        let mut hidden = common;
        hidden.extend(["/dev", "/tmp", "/var/tmp"].map(PathBuf::from));
        for each in &self.submissions {
            hidden.extend(each.own.ancestors().take(2).map(PathBuf::from));
        }
        hidden.extend(self.marks.iter().cloned());
        // A container may start in `/`.
        hidden.retain(|folder| !Path::new("/usr/bin").starts_with(folder));

        let mut open = software.installations();
        open.push("/".into());
        if let Some(home) = home() {
            hidden.extend(SECRETS.map(|name| home.join(name)));
            let tools = entries_of(&home).into_iter();
            let tools = tools.filter(|path| is_dotted(path) && path.is_dir());
            open.extend(tools.flat_map(fs::canonicalize));
        }
        open.retain(|path| !self.is_private(path));
        open.sort();
        open.dedup();
        let parts = open.iter().flat_map(|path| parts_outside(path, &hidden));
        parts.collect()
    }
}

impl Submission {
    fn is_one_file(&self) -> bool {
        !self.own.is_dir()
    }
}

/// A student owns a folder if no classmate's entry is in it, and none of the `common` folders.
fn submissions(entries: &[PathBuf], common: &[PathBuf]) -> Vec<Submission> {
    let own_folder = |own: &Path| -> Option<PathBuf> {
        let folder = own.parent()?;
        let mut others = entries.iter().chain(common);
        let is_shared = others.any(|other| other.starts_with(folder) && !other.starts_with(own));
        (entries.len() > 1 && !is_shared).then(|| folder.to_owned())
    };
    let mut owned: Vec<PathBuf> = entries.to_vec();
    for own in owned.iter_mut().filter(|own| !own.is_dir()) {
        *own = own_folder(own).unwrap_or(own.clone());
    }
    // With `*/src/player.py` it is the folder above `src`.
    while owned
        .iter()
        .all(|own| own.file_name() == owned[0].file_name())
        && let Some(higher) = owned.iter().map(|own| own_folder(own)).collect()
        && !owned.is_empty()
    {
        owned = higher;
    }
    let submission = |(entry, own): (&PathBuf, PathBuf)| Submission {
        stem: entry.file_stem().unwrap_or_default().display().to_string(),
        entry: entry.clone(),
        own,
    };
    entries.iter().zip(owned).map(submission).collect()
}

/// The largest pieces of a folder that hold nothing hidden. The kernel takes only a list of what is allowed.
fn parts_outside(path: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if hidden.iter().any(|each| each == path) {
        return Vec::new();
    }
    if !hidden.iter().any(|each| each.starts_with(path)) {
        return vec![path.to_owned()];
    }
    let entries = entries_of(path).into_iter();
    // Allowing a link would allow wherever it leads.
    entries
        .filter(|entry| !entry.is_symlink())
        .filter(|entry| entry.is_dir() || is_material(entry))
        .flat_map(|entry| parts_outside(&entry, hidden))
        .collect()
}

/// Whether a file may be meant for the programs. An empty one may be about to get the marks, through `tee`.
fn is_material(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    if is_dotted(file) || !file.is_file() || ARCHIVES.iter().any(|known| extension == *known) {
        return false;
    }
    let mut start: Vec<u8> = Vec::new();
    let length = File::open(file).and_then(|file| file.take(20).read_to_end(&mut start));
    let is_marks = MARKS.iter().any(|mark| start.starts_with(mark.as_bytes()));
    length.is_ok_and(|length| length > 0) && !is_marks
}

fn is_a_package(folder: &Path) -> bool {
    folder.ends_with("node_modules") || folder.join("__init__.py").is_file()
}

fn is_dotted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

/// A folder that cannot be read has none.
pub(super) fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

/// The absolute path. A link to a file is not followed, since a student may have made it.
pub(super) fn real(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return fs::canonicalize(path).ok();
    }
    fs::symlink_metadata(path).ok()?;
    let folder = fs::canonicalize(Path::new(".").join(path).parent()?).ok()?;
    Some(folder.join(path.file_name()?))
}

fn home() -> Option<PathBuf> {
    fs::canonicalize(env::home_dir()?).ok()
}
