//! Where the program and the project's files are.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

/// The one that cargo has built, unless the environment variable `PLYWISE` names another.
pub fn binary() -> String {
    env::var("PLYWISE").unwrap_or(env!("CARGO_BIN_EXE_plywise").into())
}

/// A path from the top of the repository.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read_project(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The files and folders directly inside a folder, in the order of their names.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The README and the pages in `docs`.
pub fn manual_pages() -> Vec<PathBuf> {
    let mut pages = files_in(&project("docs"));
    pages.extend(files_in(&project("docs/internals")));
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(project("README.md"));
    pages
}
