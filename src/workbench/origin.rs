//! The file that a game was loaded from or saved to.

use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileOrigin {
    /// The canonical path.
    pub path: PathBuf,
    /// A hash of what the file held then.
    digest: u64,
    /// What the file holds that `save` would drop, such as `comments`.
    pub unkept: Option<&'static str>,
}

impl FileOrigin {
    pub(crate) fn new(path: PathBuf, content: &[u8]) -> Self {
        Self {
            path,
            digest: digest(content),
            unkept: None,
        }
    }

    pub(crate) fn held(&self, content: &[u8]) -> bool {
        self.digest == digest(content)
    }
}

fn digest(content: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    hasher.finish()
}
