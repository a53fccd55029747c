//! A position together with its rules.

use std::fmt;

use super::{Cell, CellSet, Position, Rules};
use crate::search::Side;

/// All that it takes to draw a position or to play on from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub rules: Rules,
    pub position: Position,
}

impl Board {
    pub(crate) fn empty(rules: Rules, first: Side) -> Self {
        Self {
            rules,
            position: rules.start(first),
        }
    }

    pub(crate) fn after(&self, cell: Cell) -> Self {
        Self {
            position: self.position.after(cell),
            ..*self
        }
    }

    pub(crate) fn legal(&self) -> CellSet {
        self.rules.legal(&self.position)
    }

    /// The lines that `side` has filled.
    pub(crate) fn lines(&self, side: Side) -> impl Iterator<Item = CellSet> + use<> {
        let marks = self.position.marks(side);
        self.rules
            .geometry()
            .lines
            .iter()
            .copied()
            .filter(move |line| line.is_within(marks))
    }

    /// The names of some cells, in reading order.
    pub(crate) fn names(&self, cells: CellSet) -> Vec<String> {
        cells.iter().map(|cell| self.rules.name(cell)).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.rules.notation(&self.position))
    }
}
