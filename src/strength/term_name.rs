//! All that a formula knows of a term.

use std::fmt;

use arrayvec::ArrayString;

/// A term as it is written, such as `threats` or `open(2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TermName {
    /// Held in place, so that a formula's terms are cheap to copy.
    name: ArrayString<{ Self::MAX_BYTES }>,
    /// No position gives a larger count.
    pub limit: u32,
}

impl TermName {
    pub(crate) const MAX_BYTES: usize = 32;

    pub(crate) fn new(name: &str, limit: u32) -> Self {
        let name = ArrayString::from(name).expect("a game's terms have short names");
        Self { name, limit }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.name
    }

    /// The name without its number: `open` for `open(2)`.
    pub(crate) fn stem(&self) -> &str {
        self.name.split('(').next().unwrap_or_default()
    }
}

impl fmt::Display for TermName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)
    }
}
