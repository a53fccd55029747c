//! All that a formula knows of a term.

use std::fmt;

/// A term as it is written, such as `threats` or `open(2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TermName {
    pub name: &'static str,
    /// No position gives a larger count.
    pub limit: u32,
}

impl TermName {
    /// The name without its number: `open` for `open(2)`.
    pub(crate) fn stem(self) -> &'static str {
        self.name.split('(').next().unwrap_or(self.name)
    }
}

impl fmt::Display for TermName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
