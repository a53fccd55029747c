//! What the open windows promise, and who is likely to get which empty cell: the terms of `improved`.
//!
//! If a coin were tossed for each empty cell, every mark in an open window would double the chance that it gets
//! filled. So a window **weighs** 1, 2, 4, 8, ... for 0, 1, 2, 3, ... marks, and nothing once both sides are in
//! it. An empty cell is **worth** the weight of the windows through it, whoever's they are: taking it builds
//! one's own and spoils the other's. So both sides want the same cells, and will take them in order of worth.

use super::batch::{Batch, MAX_BATCHES};
use crate::games::tic_tac_toe::{Board, CellSet};
use crate::search::{BySide, Side};

/// Worked out for both sides at once and without allocating, since a search needs one at every leaf.
pub(super) struct CellWeights {
    /// The weight of each side's open windows, the filled ones included.
    pub potential: BySide<i32>,
    /// By cell.
    worths: [u16; 64],
    /// The worths of the empty cells, from least to greatest, in the first `empty.len()` places.
    sorted: [u16; 64],
    empty: CellSet,
    batches: &'static [Batch],
    /// By batch, each side's open windows that lack two marks.
    two_short: [BySide<u64>; MAX_BATCHES],
}

impl CellWeights {
    #[inline]
    pub(super) fn of(board: &Board) -> Self {
        let (k, empty, batches) = (
            board.rules.k(),
            board.rules.empty(&board.position),
            Batch::all(&board.rules),
        );
        let (mut potential, mut two_short) =
            (BySide::<i32>::default(), [BySide::default(); MAX_BATCHES]);
        let (mut worths, mut sorted) = ([0; 64], [0; 64]);
        for (batch, two_short) in batches.iter().zip(&mut two_short) {
            let (open, lacking) = (batch.open(board), batch.lacking(board));
            // From the filled windows to the empty ones, each kind weighs half as much as the one before.
            let weight = |windows: u64, kinds: &[u64]| {
                kinds.iter().fold(0, |weight, kind| {
                    2 * weight + (windows & kind).count_ones() as u16
                })
            };
            for side in Side::BOTH {
                potential[side] += i32::from(weight(open[side], &lacking[..=k]));
                two_short[side] = open[side] & lacking[2];
            }
            for cell in empty.iter() {
                worths[cell.index()] += weight(
                    (open[Side::X] | open[Side::O]) & batch.through(cell),
                    &lacking[1..=k],
                );
            }
        }
        empty
            .iter()
            .zip(&mut sorted)
            .for_each(|(cell, worth)| *worth = worths[cell.index()]);
        sorted[..empty.len() as usize].sort_unstable();
        Self {
            potential,
            worths,
            sorted,
            empty,
            batches,
            two_short,
        }
    }

    /// How much more worth the side to move gets than the other, if they take the cells in turn.
    pub(super) fn tempo(&self) -> i32 {
        // Whoever takes a cell gains its worth, less what the other then gains by being first to the rest.
        self.sorted()
            .iter()
            .fold(0, |rest, &worth| i32::from(worth) - rest)
    }

    /// A side's open windows that lack two cells, with no other cell's worth between theirs.
    /// The sides are likely to take one each, so such a window promises more than it will give.
    pub(super) fn splits(&self, side: Side) -> impl Iterator<Item = CellSet> {
        let batches = self.batches.iter().zip(&self.two_short);
        batches
            .flat_map(move |(batch, two_short)| batch.listed(two_short[side]))
            .filter(|&window| {
                let CellSet(cells) = window & self.empty;
                let [one, other] =
                    [cells.trailing_zeros(), cells.ilog2()].map(|cell| self.worths[cell as usize]);
                self.sorted().iter().fold(true, |split, &worth| {
                    split & ((worth <= one.min(other)) | (worth >= one.max(other)))
                })
            })
    }

    fn sorted(&self) -> &[u16] {
        &self.sorted[..self.empty.len() as usize]
    }
}
