//! A move: one step, or a whole run of jumps.

use super::squares::{Diagonal, number};

/// No piece can jump more: only nine squares off the edge lie between those that it can land on.
const MAX_JUMPS: u32 = 9;
const COUNT_BITS: u32 = 4;
const START_SHIFT: u32 = COUNT_BITS + 2 * MAX_JUMPS;

/// From the highest bits down: the bit of the starting square, two bits for each direction in turn,
/// and the number of jumps. So routes rise with their lists of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Route(pub(super) u32);

impl Route {
    /// A route that has not left its square yet.
    #[inline]
    pub(super) fn starting_on(square: u64) -> Self {
        Self(square.trailing_zeros() << START_SHIFT)
    }

    #[inline]
    pub(super) fn with_step(self, direction: Diagonal) -> Self {
        Self(self.0 | (direction as u32) << direction_shift(self.jumps()))
    }

    #[inline]
    pub(super) fn with_jump(self, direction: Diagonal) -> Self {
        Self(self.with_step(direction).0 + 1)
    }

    #[inline]
    pub(super) fn start(self) -> u64 {
        1 << (self.0 >> START_SHIFT)
    }

    /// It is 0 for a step.
    #[inline]
    pub(super) fn jumps(self) -> u32 {
        self.0 % (1 << COUNT_BITS)
    }

    /// The square that it ends on, and those of the pieces that it captures.
    #[inline]
    pub(super) fn end_and_captures(self) -> (u64, u64) {
        let mut square = self.start();
        if self.jumps() == 0 {
            return (self.direction(0).step(square), 0);
        }
        let mut captures = 0;
        for jump in 0..self.jumps() {
            let over = self.direction(jump).step(square);
            captures |= over;
            square = self.direction(jump).step(over);
        }
        (square, captures)
    }

    /// The starting square, and then each that it lands on.
    pub(super) fn squares(self) -> Vec<u64> {
        let mut square = self.start();
        let mut squares = vec![square];
        if self.jumps() == 0 {
            squares.push(self.direction(0).step(square));
        }
        for jump in 0..self.jumps() {
            let direction = self.direction(jump);
            square = direction.step(direction.step(square));
            squares.push(square);
        }
        squares
    }

    pub(super) fn numbers(self) -> Vec<usize> {
        self.squares().into_iter().map(number).collect()
    }

    #[inline]
    fn direction(self, index: u32) -> Diagonal {
        Diagonal::ALL[(self.0 >> direction_shift(index)) as usize % 4]
    }
}

#[inline]
fn direction_shift(index: u32) -> u32 {
    START_SHIFT - 2 * (index + 1)
}
