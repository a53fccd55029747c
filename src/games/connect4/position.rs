//! A position, and what a move does to it.

use super::grid::{Cells, Grid, column};
use super::lines::{has_four, threats};
use crate::game::Move;
use crate::search::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ConnectFour {
    pub(super) grid: Grid,
    pub(super) discs: BySide<Cells>,
    pub(super) turn: Side,
    /// Whether the side that moved last has four in a row.
    pub(super) is_won: bool,
}

/// A move: the column that the disc drops into, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ColumnIndex(pub(super) usize);

impl ConnectFour {
    pub(super) fn new(grid: Grid, discs: BySide<Cells>, turn: Side) -> Self {
        Self {
            grid,
            discs,
            turn,
            is_won: has_four(discs[turn.other()]),
        }
    }

    pub(super) fn taken(&self) -> Cells {
        self.discs[Side::X] | self.discs[Side::O]
    }

    pub(super) fn empty(&self) -> Cells {
        self.grid.cells & !self.taken()
    }

    pub(super) fn owner(&self, cell: Cells) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.discs[side] & cell != 0)
    }

    /// The cells that the side to move can land on. There are none once the game is over.
    pub(super) fn playable(&self) -> Cells {
        if self.is_won {
            return 0;
        }
        self.grid.playable(self.taken())
    }

    /// The cell that a disc would land on, or no cell if the column is full.
    pub(super) fn landing(&self, ColumnIndex(index): ColumnIndex) -> Cells {
        self.playable() & column(index)
    }

    pub(super) fn with_disc(&self, cell: Cells) -> Self {
        let mut discs = self.discs;
        discs[self.turn] |= cell;
        Self::new(self.grid, discs, self.turn.other())
    }

    pub(super) fn threats(&self, side: Side) -> Cells {
        threats(self.discs[side], self.empty())
    }

    pub(super) fn mirrored(&self) -> Self {
        Self {
            discs: BySide::from_fn(|side| self.grid.mirrored(self.discs[side])),
            ..*self
        }
    }
}

impl From<ColumnIndex> for Move {
    fn from(ColumnIndex(index): ColumnIndex) -> Self {
        Self(index as u32)
    }
}

impl From<Move> for ColumnIndex {
    fn from(Move(index): Move) -> Self {
        Self(index as usize)
    }
}
