//! Bitboards of lines: bit `n` stands for a batch's line `n`, so one operation asks about 64 of them.

use std::sync::OnceLock;

use crate::games::tic_tac_toe::{Board, Cell, CellSet, Rules};
use crate::search::BySide;

/// No board has more lines than the 210 of 8x8 k2.
pub(super) const MAX_BATCHES: usize = 4;

/// Up to 64 of a board's lines.
pub(super) struct Batch {
    lines: &'static [CellSet],
    /// For each cell, the lines through it.
    through: [u64; 64],
}

impl Batch {
    /// The batches that make up a game's lines, worked out once.
    pub(super) fn all(rules: &Rules) -> &'static [Self] {
        static ALL: [OnceLock<Vec<Batch>>; 512] = [const { OnceLock::new() }; 512];
        ALL[(rules.rows() - 1) * 64 + (rules.cols() - 1) * 8 + rules.k() - 1]
            .get_or_init(|| rules.geometry().lines.chunks(64).map(Self::new).collect())
    }

    fn new(lines: &'static [CellSet]) -> Self {
        let mut through = [0; 64];
        for (bit, line) in lines.iter().enumerate() {
            for cell in line.iter() {
                through[cell.index()] |= 1 << bit;
            }
        }
        Self { lines, through }
    }

    pub(super) fn through(&self, cell: Cell) -> u64 {
        self.through[cell.index()]
    }

    /// For each side, the lines with none of the other side's marks.
    #[inline]
    pub(super) fn open(&self, board: &Board) -> BySide<u64> {
        BySide::from_fn(|side| {
            let mut open = self.every();
            for cell in board.position.marks(side.other()).iter() {
                open &= !self.through(cell);
            }
            open
        })
    }

    /// At index `n`, the lines that have exactly `n` empty cells.
    #[inline]
    pub(super) fn lacking(&self, board: &Board) -> [u64; 9] {
        let mut lacking = [0; 9];
        lacking[0] = self.every();
        for cell in board.rules.empty(&board.position).iter() {
            // The lines through the cell each move up one place.
            let mut rising = 0;
            for lines in &mut lacking[..=board.rules.k()] {
                let leaving = *lines & self.through(cell);
                *lines = (*lines ^ leaving) | rising;
                rising = leaving;
            }
        }
        lacking
    }

    /// The cells of each line in `bits`.
    pub(super) fn listed(&self, bits: u64) -> impl Iterator<Item = CellSet> {
        CellSet(bits).iter().map(|bit| self.lines[bit.index()])
    }

    fn every(&self) -> u64 {
        u64::MAX >> (64 - self.lines.len())
    }
}
