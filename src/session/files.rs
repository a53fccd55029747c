//! Reading within a limit, and writing so that a kill or a full disk leaves the old file whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::paths;
use crate::base::words::nearest;
use crate::script::{LESSONS, MAX_FILE_BYTES, Script, lesson};
use crate::workbench::Failure;

/// A script, with where it came from.
pub(crate) struct Opened {
    pub script: Script,
    /// For messages.
    pub name: String,
    /// A built-in lesson has none.
    pub path: Option<PathBuf>,
}

/// Opens a file by a typed name, or else the built-in lesson of that name.
pub(crate) fn open(name: &str) -> Result<Opened, Failure> {
    match (paths::to_read(name), lesson(name)) {
        (Some(path), _) => open_path(&path),
        (None, Some(text)) => parse(text.as_bytes(), name.to_owned(), None),
        (None, None) if paths::expand(name).is_dir() => Err(Failure::new(format_args!(
            "{name} is a folder. SettingName a file in it."
        ))),
        (None, None) => Err(Failure::new(format_args!(
            "There is no file {name}. {}",
            suggestion(name)
        ))),
    }
}

pub(crate) fn open_path(path: &Path) -> Result<Opened, Failure> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to know that it is passed.
    let read = File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        Failure::new(format_args!(
            "Cannot read {}: {}",
            path.display(),
            explain(&error)
        ))
    })?;
    parse(&bytes, path.display().to_string(), Some(path.to_owned()))
}

fn parse(bytes: &[u8], name: String, path: Option<PathBuf>) -> Result<Opened, Failure> {
    let script = Script::read(bytes).map_err(|error| Failure::new(error.in_file(&name)))?;
    Ok(Opened { script, name, path })
}

fn suggestion(name: &str) -> String {
    let path = paths::to_write(name);
    let siblings: Vec<String> = fs::read_dir(folder_of(&path))
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .take(10_000)
        .collect();
    let file = nearest(
        &path.file_name().unwrap_or_default().to_string_lossy(),
        siblings.iter().map(String::as_str),
    );
    let guess = file.map(|file| path.with_file_name(file).display().to_string());
    match guess.or_else(|| nearest(name, LESSONS.iter().map(|(name, _)| *name)).map(String::from)) {
        Some(guess) => format!("Did you mean {guess}?"),
        None => "Check the name and the folder, or see `lessons` for the built-in ones.".into(),
    }
}

/// Writes a script, unless it could not be read again.
pub(crate) fn write_script(path: &Path, script: &Script) -> Result<(), Failure> {
    let text = script.write();
    Script::read(text.as_bytes()).map_err(|error| {
        Failure::new(format_args!(
            "Cannot write {}",
            error.in_file(&path.display().to_string())
        ))
    })?;
    write(path, &text)
}

pub(crate) fn write(path: &Path, content: &str) -> Result<(), Failure> {
    replace(path, content.as_bytes()).map_err(|error| {
        Failure::new(format_args!(
            "Cannot write {}: {}",
            path.display(),
            explain(&error)
        ))
    })
}

/// Writes a new file beside the old one, then renames it into place.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe has no content to lose, and must not be replaced by a file.
        Ok(old) if !old.is_file() => {
            return File::options().write(true).open(path)?.write_all(content);
        }
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = followed(path);
    // Made as any file is, so that a new one gets the usual permissions.
    let mut new = tempfile::Builder::new()
        .prefix(".plywise")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(content)?;
    new.as_file().sync_all()?;
    new.persist(target).map(drop).map_err(|failed| failed.error)
}

/// The end of a chain of symbolic links, which need not exist yet.
fn followed(path: &Path) -> PathBuf {
    let links = std::iter::successors(Some(path.to_owned()), |path| {
        Some(folder_of(path).join(fs::read_link(path).ok()?))
    });
    links.take(64).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The cause, and the way out.
pub(crate) fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => {
            "there is no such file or folder. Check the name, or make the folder first.".into()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "permission denied. Change the permissions, or use another place.".into()
        }
        ErrorKind::IsADirectory => "it is a folder. SettingName a file in it.".into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "no space is left on the disk. Free some, or use another.".into()
        }
        _ => format!(
            "{}.",
            error
                .to_string()
                .split(" (os error")
                .next()
                .unwrap_or_default()
                .to_lowercase()
        ),
    }
}
