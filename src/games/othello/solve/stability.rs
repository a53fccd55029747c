//! A bound from the discs that can never be flipped.
//!
//! A disc flips only along an axis on which a new disc is placed, and only together with its whole
//! run. So it is safe on an axis whose line is full, or on which it stands next to the edge or next
//! to a stable disc of its own side. A disc that is safe on all four axes is stable: its side keeps
//! it to the end.

use crate::games::othello::cells::{BoardWidth, INNER_COLUMNS};
use crate::games::othello::discs::OthelloDiscs;

/// What a step along each axis adds to a cell's number.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// The most that the mover can get, if that is less than `target`.
#[inline]
pub(super) fn ceiling_below(discs: OthelloDiscs, width: BoardWidth, target: i32) -> Option<i32> {
    let ceiling = |kept: u64| width.get().pow(2) as i32 - 2 * kept.count_ones() as i32;
    // If keeping every disc would not be enough for the opponent, there is no need to look.
    if ceiling(discs.opponent) >= target {
        return None;
    }
    let empty = width.cells() & !discs.all();
    let ceiling = ceiling(stable(discs.opponent, empty, width.cells()));
    (ceiling < target).then_some(ceiling)
}

/// Those of one side's discs that are sure to be stable.
pub(super) fn stable(own: u64, empty: u64, board: u64) -> u64 {
    let always_safe = STEPS.map(|step| {
        let between_two = between(board, step);
        !between_two | !in_line_with(empty, between_two, step)
    });
    let mut stable = 0;
    loop {
        let mut safe = own;
        for (step, always_safe) in STEPS.into_iter().zip(always_safe) {
            safe &= always_safe | stable << step | stable >> step;
        }
        if safe == stable {
            return stable;
        }
        stable = safe;
    }
}

/// The cells that have a cell of the board on both sides, along one axis.
#[inline]
fn between(board: u64, step: u32) -> u64 {
    let unwrapped = if step == 8 {
        board
    } else {
        board & INNER_COLUMNS
    };
    unwrapped & board << step & board >> step
}

/// `cells`, and those of `through` that lie on a line with one of them along one axis.
#[inline]
fn in_line_with(mut cells: u64, through: u64, step: u32) -> u64 {
    for _ in 0..6 {
        cells |= through & (cells << step | cells >> step);
    }
    cells
}
