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
    /// `cells(...)` has a term for each cell, which counts the side's piece there.
    pub cell: Option<WeightedCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WeightedCell {
    /// In reading order, from 0.
    pub place: usize,
    /// The cells that have a weight, which must be all of the board's.
    pub of: usize,
}

impl TermName {
    pub(crate) const MAX_BYTES: usize = 32;
    pub(crate) const CELLS: &str = "cells";

    pub(crate) fn new(name: &str, limit: u32) -> Self {
        let name = ArrayString::from(name).expect("a game's terms have short names");
        Self {
            name,
            limit,
            cell: None,
        }
    }

    pub(super) fn of_cell(place: usize, of: usize) -> Self {
        let cell = Some(WeightedCell { place, of });
        Self {
            cell,
            ..Self::new(Self::CELLS, 1)
        }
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
