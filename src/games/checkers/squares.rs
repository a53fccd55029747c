//! The 32 dark squares, and sets of them as the bits of a `u64`.
//!
//! One bit is left out after every two rows. Then each diagonal step adds the same number to the
//! bit on every square, and a step off the side of the board lands on a bit that is no square.
//!
//! ```text
//!   square numbers        their bits
//!     1   2   3   4        0   1   2   3
//!   5   6   7   8        4   5   6   7  (8)
//!     9  10  11  12    (8) 9  10  11  12
//!  13  14  15  16       13  14  15  16 (17)
//! ```

use crate::search::Side;

pub(super) const ALL_SQUARES: u64 = 0xff | 0xff << 9 | 0xff << 18 | 0xff << 27;

/// The four diagonal steps, in the order of the squares that they lead to. Square 1 is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Diagonal {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Diagonal {
    pub(super) const ALL: [Self; 4] =
        [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    /// Each square of a set, moved one step. Some of the bits may be no squares.
    #[inline]
    pub(super) fn step(self, squares: u64) -> u64 {
        squares.rotate_left([64 - 5, 64 - 4, 4, 5][self as usize])
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The side whose men move this way.
    #[inline]
    pub(super) fn forward_for(self) -> Side {
        match self {
            Self::UpLeft | Self::UpRight => Side::O,
            Self::DownLeft | Self::DownRight => Side::X,
        }
    }
}

/// The set of the one square with this number, from 1 to 32.
pub(super) fn numbered(number: usize) -> Option<u64> {
    let index = number.checked_sub(1).filter(|&index| index < 32)?;
    Some(1 << (index + index / 8))
}

/// The number of the first square of a set.
#[inline]
pub(super) fn number(square: u64) -> usize {
    let bit = square.trailing_zeros() as usize;
    bit - bit / 9 + 1
}

/// The row and the column of a square, counted from 0 at the top left.
#[inline]
pub(super) fn place(square: u64) -> (usize, usize) {
    let index = number(square) - 1;
    let row = index / 4;
    (row, index % 4 * 2 + (row + 1) % 2)
}

/// The squares of a row, counted from 0 at the top.
#[inline]
pub(super) const fn row(index: u32) -> u64 {
    0xf << (4 * index + index / 2)
}

/// The row that a side starts from. The other side's men are crowned there.
#[inline]
pub(super) fn back_row(side: Side) -> u64 {
    match side {
        Side::X => row(0),
        Side::O => row(7),
    }
}

/// The first square of a set, or the empty set.
#[inline]
pub(super) fn first(squares: u64) -> u64 {
    squares & squares.wrapping_neg()
}

/// Each square as a set of its own, by rising number.
#[inline]
pub(super) fn each(mut squares: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let square = first(squares);
        squares ^= square;
        (square != 0).then_some(square)
    })
}
