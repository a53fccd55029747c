//! Sentences, wrapped to the screen.

use crate::view::{Text, Tone};

/// A sentence or two.
pub(crate) fn say(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Plain, prose)
}

/// The same, for what can be skipped.
pub(crate) fn aside(prose: impl AsRef<str>) -> Text {
    Text::default().prose(Tone::Dim, prose)
}
