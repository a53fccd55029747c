//! The marks on a board and whose turn it is.

use super::{Cell, CellSet};
use crate::search::Side;

/// A position of a board game. [`Rules::start`](crate::Rules::start) and [`Rules::setup`](crate::Rules::setup) make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    mover: CellSet,
    opponent: CellSet,
    turn: Side,
}

impl Position {
    /// Unchecked: the caller knows that play can reach these marks.
    pub(crate) fn of(turn: Side, mover: CellSet, opponent: CellSet) -> Self {
        Self {
            mover,
            opponent,
            turn,
        }
    }

    /// Whose mark is in the cell.
    pub fn mark(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.marks(side).contains(cell))
    }

    /// Whose turn it is, or would be if the game were not over.
    pub(crate) fn turn(&self) -> Side {
        self.turn
    }

    /// The marks of the side to move.
    pub(crate) fn mover(&self) -> CellSet {
        self.mover
    }

    /// The marks of the side that has just moved.
    pub(crate) fn opponent(&self) -> CellSet {
        self.opponent
    }

    pub(crate) fn marks(&self, side: Side) -> CellSet {
        if side == self.turn {
            self.mover
        } else {
            self.opponent
        }
    }

    pub(crate) fn taken(&self) -> CellSet {
        self.mover | self.opponent
    }

    /// The position after the side to move takes an empty cell.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        Self {
            mover: self.opponent,
            opponent: self.mover.with(cell),
            turn: self.turn.other(),
        }
    }

    /// The position after `plies` plies, in which the side to move took `mine` and the other side `theirs`.
    pub(crate) fn after_plies(&self, mine: CellSet, theirs: CellSet, plies: u32) -> Self {
        let mine = self.mover | mine;
        let theirs = self.opponent | theirs;
        if plies.is_multiple_of(2) {
            Self::of(self.turn, mine, theirs)
        } else {
            Self::of(self.turn.other(), theirs, mine)
        }
    }
}
