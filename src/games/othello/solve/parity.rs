//! The last few moves, tried by parity.
//!
//! Late in the game the empty cells lie in small groups, and the last disc of a group is seldom
//! flipped. Whoever plays into a group of odd size tends to get that disc, so those cells are tried
//! first. A quarter of the board stands for a group. This is only an order: every move is still tried
//! until one reaches the target.

use crate::games::othello::cells::{each, only, with_neighbours};
use crate::games::othello::discs::OthelloDiscs;

/// With no more empty cells than this, sorting and a table cost more than they save.
pub(super) const FEW_EMPTY: u32 = 6;

const TOP_LEFT_QUARTER: u64 = 0x0f0f_0f0f;

/// The cells of the quarter of the board that a cell is in.
#[inline]
pub(super) fn quarter(cell: u8) -> u64 {
    // In a cell's number 4 is set for the right half, and 32 for the bottom half.
    TOP_LEFT_QUARTER << (cell & (32 | 4))
}

/// The quarters with an odd number of empty cells.
#[inline]
pub(super) fn odd_quarters(empty: u64) -> u64 {
    each(empty).fold(0, |odd, cell| odd ^ quarter(cell))
}

/// A bound on the mover's margin: a lower one if it is at least `target`, and otherwise an upper one.
/// `odd` is the [`odd_quarters`] of `empty`, which has at least one cell.
pub(super) fn finish(discs: OthelloDiscs, empty: u64, odd: u64, target: i32) -> i32 {
    if let Some(margin) = best_placing(discs, empty, odd, target) {
        return margin;
    }
    match best_placing(discs.passed(), empty, odd, 1 - target) {
        Some(margin) => -margin,
        None => discs.margin(empty),
    }
}

/// `None` if the mover has no move.
#[inline(always)]
fn best_placing(discs: OthelloDiscs, empty: u64, odd: u64, target: i32) -> Option<i32> {
    let mut best = None;
    let candidates = empty & with_neighbours(discs.opponent);
    for cells in [candidates & odd, candidates & !odd] {
        for cell in each(cells) {
            let flips = discs.flips(cell);
            if flips == 0 {
                continue;
            }
            let next = discs.after(cell, flips);
            let rest = empty ^ only(cell);
            let margin = if rest & rest.wrapping_sub(1) == 0 {
                -last_cell(next, rest)
            } else {
                -finish(next, rest, odd ^ quarter(cell), 1 - target)
            };
            if margin >= target {
                return Some(margin);
            }
            best = best.max(Some(margin));
        }
    }
    best
}

/// The mover's margin when at most one cell is empty.
#[inline(always)]
fn last_cell(discs: OthelloDiscs, empty: u64) -> i32 {
    if let Some(cell) = each(empty).next() {
        let flips = discs.flips(cell);
        if flips != 0 {
            return -discs.after(cell, flips).margin(0);
        }
        let flips = discs.passed().flips(cell);
        if flips != 0 {
            return discs.passed().after(cell, flips).margin(0);
        }
    }
    discs.margin(empty)
}
