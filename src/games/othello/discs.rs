//! The rules of placing and flipping, worked out for all cells at once.

use super::cells::{INNER_COLUMNS, only};

/// The discs of the side to move, and of the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct OthelloDiscs {
    pub mover: u64,
    pub opponent: u64,
}

/// For each cell, the cells in a straight line from it to the edge. The first four directions lead
/// to later cells in reading order, and the last four to earlier ones.
static RAYS: [[u64; 8]; 64] = rays();

impl OthelloDiscs {
    /// The same discs with the other side to move.
    #[inline]
    pub(super) fn passed(self) -> Self {
        Self {
            mover: self.opponent,
            opponent: self.mover,
        }
    }

    #[inline]
    pub(super) fn all(self) -> u64 {
        self.mover | self.opponent
    }

    /// The cells among `empty` where a disc of the mover would outflank something.
    #[inline]
    pub(super) fn legal(self, empty: u64) -> u64 {
        // Leaving out the edge columns stops a run from going on in the next row.
        let inner = self.opponent & INNER_COLUMNS;
        let across = past_runs(self.mover, inner, 1);
        let down = past_runs(self.mover, self.opponent, 8);
        let diagonal = past_runs(self.mover, inner, 7) | past_runs(self.mover, inner, 9);
        (across | down | diagonal) & empty
    }

    /// The discs that a disc of the mover on this cell would flip.
    #[inline]
    pub(super) fn flips(self, cell: u8) -> u64 {
        let (forward, backward) = RAYS[usize::from(cell) % 64].split_at(4);
        let mut flips = 0;
        for ray in forward {
            // A run of the opponent's discs stops at the nearest cell that holds none.
            let stops = ray & !self.opponent;
            let own_stop = stops & stops.wrapping_neg() & self.mover;
            flips |= ray & own_stop.saturating_sub(1);
        }
        for ray in backward {
            let stops = ray & !self.opponent;
            let own_stop = stops & 1 << (stops | 1).ilog2() & self.mover;
            flips |= ray & own_stop.wrapping_neg() << 1;
        }
        flips
    }

    /// The discs after the mover has placed one and flipped `flips`. The other side is then the mover.
    #[inline]
    pub(super) fn after(self, cell: u8, flips: u64) -> Self {
        Self {
            mover: self.opponent ^ flips,
            opponent: self.mover | flips | only(cell),
        }
    }

    /// What the game is worth to the mover if it ends here. The empty cells go to the winner.
    #[inline]
    pub(super) fn margin(self, empty: u64) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * empty.count_ones() as i32
    }
}

/// The cells just past each run of `others` that begins beside one of `own`, both ways along one axis.
/// A step along the axis adds `step` to a cell's number.
#[inline]
fn past_runs(own: u64, others: u64, step: u32) -> u64 {
    let mut forward = others & own << step;
    let mut backward = others & own >> step;
    forward |= others & forward << step;
    backward |= others & backward >> step;
    // A run has at most six discs. The last four are found two at a time.
    let forward_pairs = others & others << step;
    let backward_pairs = others & others >> step;
    for _ in 0..2 {
        forward |= forward_pairs & forward << (2 * step);
        backward |= backward_pairs & backward >> (2 * step);
    }
    forward << step | backward >> step
}

const fn rays() -> [[u64; 8]; 64] {
    let forward = [(0, 1), (1, -1), (1, 0), (1, 1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let cell = index / 4;
        let direction = index % 4;
        let (down, across) = forward[direction];
        rays[cell][direction] = ray(cell, down, across);
        rays[cell][direction + 4] = ray(cell, -down, -across);
        index += 1;
    }
    rays
}

const fn ray(cell: usize, down: i32, across: i32) -> u64 {
    let mut row = cell as i32 / 8 + down;
    let mut column = cell as i32 % 8 + across;
    let mut ray = 0;
    while 0 <= row && row < 8 && 0 <= column && column < 8 {
        ray |= 1 << (row * 8 + column);
        row += down;
        column += across;
    }
    ray
}
