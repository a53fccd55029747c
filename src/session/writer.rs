//! The one rule for every write: nothing in a file is lost without consent.

use std::path::Path;
use std::sync::Arc;

use super::storage::{FileKind, Storage};
use crate::command::Format;
use crate::script::{MAX_FILE_BYTES, Script};
use crate::workbench::{Failure, FileOrigin};

/// Writes the files that a person names.
pub(crate) struct Writer {
    pub storage: Arc<dyn Storage>,
    /// From a yes or from `--force`. Without it, a write that would lose something fails.
    pub has_consent: bool,
}

/// What a write may replace without consent, besides an empty file or the same bytes.
#[derive(Clone, Copy)]
pub(crate) enum Replaceable<'a> {
    Nothing,
    /// The game's own file, if it is unchanged and the game has all that is in it.
    Origin(&'a FileOrigin),
    /// The text that a recording last wrote.
    Recorded(&'a str),
    Picture(Format),
}

impl Writer {
    pub(crate) fn write(
        &self,
        path: &Path,
        content: &str,
        replaceable: Replaceable<'_>,
    ) -> Result<(), Failure> {
        if !self.has_consent && self.storage.kind(path) == Some(FileKind::File) {
            let limit = content.len().max(MAX_FILE_BYTES) + 1;
            let old = self.storage.read(path, limit)?;
            if let Some(loss) = replaceable.loss(&old, content) {
                return Err(Failure {
                    lacks_consent: true,
                    ..Failure::new(format_args!("{} {loss}.", path.display()))
                });
            }
        }
        self.storage.write(path, content)
    }

    /// Writes a script in the format that the extension names, and gives the text.
    pub(crate) fn write_script(
        &self,
        path: &Path,
        script: &Script,
        replaceable: Replaceable<'_>,
    ) -> Result<String, Failure> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let text = script.write_as(&extension).map_err(|error| {
            let cause = error.in_file(&path.display().to_string());
            Failure::new(format_args!("Cannot write {cause}"))
        })?;
        self.write(path, &text, replaceable)?;
        Ok(text)
    }

    /// Whether there is a file with just this text.
    pub(super) fn finds(&self, path: &Path, text: &str) -> bool {
        let content = || self.storage.read(path, text.len() + 1);
        self.storage.kind(path) == Some(FileKind::File)
            && content().is_ok_and(|content| content == text.as_bytes())
    }
}

impl Replaceable<'_> {
    /// What is to be said of a file before `new` takes the place of `old` in it, if anything is.
    fn loss(self, old: &[u8], new: &str) -> Option<String> {
        if old.is_empty() || old == new.as_bytes() {
            return None;
        }
        match self {
            Self::Origin(origin) if origin.held(old) => {
                let unkept = origin.unkept?;
                Some(format!("holds {unkept}, which the save would drop"))
            }
            Self::Origin(_) => Some("has changed since this game read or wrote it".into()),
            Self::Recorded(text) if text.as_bytes() == old => None,
            Self::Recorded(_) => Some("has changed since the recording last wrote it".into()),
            Self::Picture(format) if is_picture(format, old, new) => None,
            Self::Picture(_) | Self::Nothing => Some("already exists".into()),
        }
    }
}

/// People write documents in HTML and TeX too, so there `old` must open as the new picture does.
fn is_picture(format: Format, old: &[u8], new: &str) -> bool {
    let end_of_opening = match format {
        Format::Svg | Format::Dot => return true,
        Format::Json => return false,
        Format::Html => "<title>",
        Format::Tex => "\\documentclass",
    };
    new.split_once(end_of_opening)
        .is_some_and(|(opening, _)| old.starts_with(opening.as_bytes()))
}
