//! Wildcards in file names, which a Windows shell leaves for the program to expand.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

/// Replaces each pattern, such as `*.json`, by the files that it matches.
pub(super) fn expand(names: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for name in names {
        let matches = matches_of(name);
        if matches.is_empty() {
            files.push(name.clone());
        }
        files.extend(matches);
    }
    files
}

fn matches_of(name: &Path) -> Vec<PathBuf> {
    // A browser names a download `g[1].json`. As a pattern, that would open `g1.json`.
    if name.exists() {
        return Vec::new();
    }
    let options = MatchOptions {
        case_sensitive: false,
        ..MatchOptions::default()
    };
    match glob::glob_with(&name.to_string_lossy(), options) {
        Ok(paths) => paths.flatten().collect(),
        Err(_) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_that_very_name_wins_over_a_pattern() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["g1.json", "g2.json", "g[1].json"] {
            std::fs::write(path(name), "[]").unwrap();
        }
        assert_eq!(
            expand(&["g[1].json", "g[2].json", "G?.json", "*.txt"].map(path)),
            ["g[1].json", "g2.json", "g1.json", "g2.json", "*.txt"].map(path)
        );
    }
}
