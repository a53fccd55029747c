//! How near the open lines are to being filled, and who is likely to get which empty cell: the terms of `improved`.
//!
//! If a coin were tossed for each empty cell, every mark in an open line would double the chance that it gets
//! filled. So a line **weighs** 1, 2, 4, 8, ... for 0, 1, 2, 3, ... marks, and nothing once both sides are in
//! it. An empty cell is **worth** the weight of the lines through it, whoever's they are: taking it builds
//! one's own and spoils the other's. So both sides want the same cells, and will take them in order of worth.

use super::batch::{Batch, MAX_BATCHES};
use crate::games::tic_tac_toe::{Board, CellSet};
use crate::search::{BySide, Side};

/// Worked out for both sides at once and without allocating, since a search needs one at every leaf.
pub(super) struct CellWeights {
    /// The weight of each side's open lines, the filled ones included.
    pub potential: BySide<i32>,
    /// By cell.
    worths: [u16; 64],
    /// The worths of the empty cells, from least to greatest, in the first `empty.len()` places.
    sorted: [u16; 64],
    empty: CellSet,
    batches: &'static [Batch],
    /// By batch, each side's open lines that lack two marks.
    two_short: [BySide<u64>; MAX_BATCHES],
}

impl CellWeights {
    #[inline]
    pub(super) fn of(board: &Board) -> Self {
        let k = board.rules.k();
        let empty = board.rules.empty(&board.position);
        let batches = Batch::all(&board.rules);
        let mut potential = BySide::<i32>::default();
        let mut two_short = [BySide::default(); MAX_BATCHES];
        let mut worths = [0; 64];
        let mut sorted = [0; 64];
        for (batch, two_short) in batches.iter().zip(&mut two_short) {
            let open = batch.open(board);
            let lacking = batch.lacking(board);
            for side in Side::BOTH {
                potential[side] += i32::from(total_weight(open[side], &lacking[..=k]));
                two_short[side] = open[side] & lacking[2];
            }
            for cell in empty.iter() {
                worths[cell.index()] += total_weight(
                    (open[Side::X] | open[Side::O]) & batch.through(cell),
                    &lacking[1..=k],
                );
            }
        }
        for (place, cell) in empty.iter().enumerate() {
            sorted[place] = worths[cell.index()];
        }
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
        let mut tempo = 0;
        for &worth in self.sorted() {
            tempo = i32::from(worth) - tempo;
        }
        tempo
    }

    /// A side's open lines that lack two cells, with no other cell's worth between theirs.
    /// The sides are likely to take one each, so such a line is worth less than it weighs.
    pub(super) fn splits(&self, side: Side) -> impl Iterator<Item = CellSet> {
        let batches = self.batches.iter().zip(&self.two_short);
        batches
            .flat_map(move |(batch, two_short)| batch.listed(two_short[side]))
            .filter(|&line| self.is_split(line))
    }

    /// Whether no cell's worth lies between those of the line's two empty cells.
    fn is_split(&self, line: CellSet) -> bool {
        let CellSet(cells) = line & self.empty;
        let first = self.worths[cells.trailing_zeros() as usize];
        let last = self.worths[cells.ilog2() as usize];
        // With no branch and no early exit, the compiler compares many worths at once.
        let mut any_between = false;
        for &worth in self.sorted() {
            any_between |= (first.min(last) < worth) & (worth < first.max(last));
        }
        !any_between
    }

    fn sorted(&self) -> &[u16] {
        &self.sorted[..self.empty.len() as usize]
    }
}

/// The weight of some lines. `by_fullness` sorts all lines into kinds, each with one mark fewer than the one
/// before and so half its weight. The last kind weighs 1.
#[inline]
fn total_weight(lines: u64, by_fullness: &[u64]) -> u16 {
    let mut weight = 0;
    for kind in by_fullness {
        weight = 2 * weight + (lines & kind).count_ones() as u16;
    }
    weight
}
