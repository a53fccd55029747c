//! Bitboards of windows: bit `n` stands for a batch's window `n`, so one operation asks about 64 of them.

use std::sync::OnceLock;

use crate::games::tic_tac_toe::{Board, Cell, CellSet, Rules};
use crate::search::{BySide, Side};

/// No board has more windows than the 210 of 8x8 k2.
pub(super) const MAX_BATCHES: usize = 4;

/// Up to 64 of a board's windows.
pub(super) struct Batch {
    windows: &'static [CellSet],
    /// For each cell, the windows through it.
    through: [u64; 64],
}

impl Batch {
    /// The batches that make up a game's windows, worked out once.
    pub(super) fn all(rules: &Rules) -> &'static [Self] {
        static ALL: [OnceLock<Vec<Batch>>; 512] = [const { OnceLock::new() }; 512];
        ALL[(rules.rows() - 1) * 64 + (rules.cols() - 1) * 8 + rules.k() - 1]
            .get_or_init(|| rules.geometry().windows.chunks(64).map(Self::new).collect())
    }

    fn new(windows: &'static [CellSet]) -> Self {
        let through = |cell: Cell| {
            windows.iter().rfold(0, |bits, window| {
                bits << 1 | u64::from(window.contains(cell))
            })
        };
        Self {
            windows,
            through: std::array::from_fn(|index| through(Cell::at(index))),
        }
    }

    pub(super) fn through(&self, cell: Cell) -> u64 {
        self.through[cell.index()]
    }

    /// For each side, the windows with none of the other side's marks.
    #[inline]
    pub(super) fn open(&self, board: &Board) -> BySide<u64> {
        let spoilers = |side: Side| board.position.marks(side.other()).iter();
        BySide::from_fn(|side| {
            spoilers(side).fold(self.every(), |open, cell| open & !self.through(cell))
        })
    }

    /// At index `n`, the windows that have exactly `n` empty cells.
    #[inline]
    pub(super) fn lacking(&self, Board { rules, position }: &Board) -> [u64; 9] {
        let mut lacking = [0; 9];
        lacking[0] = self.every();
        for cell in rules.empty(position).iter() {
            // The windows through the cell each move up one place.
            let mut rising = 0;
            for windows in &mut lacking[..=rules.k()] {
                let leaving = *windows & self.through(cell);
                (*windows, rising) = (*windows ^ leaving | rising, leaving);
            }
        }
        lacking
    }

    /// The cells of each window in `bits`.
    pub(super) fn listed(&self, bits: u64) -> impl Iterator<Item = CellSet> {
        CellSet(bits).iter().map(|bit| self.windows[bit.index()])
    }

    fn every(&self) -> u64 {
        u64::MAX >> (64 - self.windows.len())
    }
}
