//! A slice: all the positions that have the same men on the same squares, and as many kings.
//!
//! Only a king's step stays in a slice. A capture or a man's move leads to another, and since
//! neither can be undone, play never comes back. So slices can be solved one at a time.

use std::sync::LazyLock;

use crate::games::checkers::position::Checkers;
use crate::games::checkers::squares::{ALL_SQUARES, each, number};
use crate::search::{BySide, Side};

/// The most kings that one side has in a slice.
const MAX_KINGS: usize = 4;

/// For each number of kings, every set of squares for them, by rising bits.
static PLACINGS: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let mut placings = vec![vec![0]];
    for fewer in 0..MAX_KINGS {
        let mut more = Vec::new();
        for last in each(ALL_SQUARES) {
            let earlier = placings[fewer].iter().take_while(|&&others| others < last);
            more.extend(earlier.map(|others| others | last));
        }
        placings.push(more);
    }
    placings
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slice {
    men: BySide<u64>,
    kings: BySide<u8>,
}

impl Slice {
    #[inline]
    pub(super) fn of(position: &Checkers) -> Self {
        Self {
            men: BySide::from_fn(|side| position.men(side)),
            kings: BySide::from_fn(|side| position.kings_of(side).count_ones() as u8),
        }
    }

    /// Its positions have the numbers below this.
    pub(super) fn size(&self) -> usize {
        self.placings(Side::X).len() * self.placings(Side::O).len() * 2
    }

    #[inline]
    pub(super) fn index(&self, position: &Checkers) -> usize {
        let of_x = rank(position.kings_of(Side::X));
        let of_o = rank(position.kings_of(Side::O));
        (of_x * self.placings(Side::O).len() + of_o) * 2 + position.turn as usize
    }

    /// `None` if that number would put two pieces on one square.
    #[inline]
    pub(super) fn position(&self, index: usize) -> Option<Checkers> {
        let for_o = self.placings(Side::O);
        let of_x = self.placings(Side::X)[index / 2 / for_o.len()];
        let of_o = for_o[index / 2 % for_o.len()];
        let men = self.men[Side::X] | self.men[Side::O];
        if of_x & of_o != 0 || (of_x | of_o) & men != 0 {
            return None;
        }
        Some(Checkers::with_pieces(
            self.men[Side::X] | of_x,
            self.men[Side::O] | of_o,
            of_x | of_o,
            Side::BOTH[index % 2],
        ))
    }

    #[inline]
    fn placings(&self, side: Side) -> &'static [u64] {
        &PLACINGS[usize::from(self.kings[side])]
    }
}

/// A set's place in [`PLACINGS`]. Before it come, for its kth square, all the sets of k lower squares.
#[inline]
fn rank(kings: u64) -> usize {
    let mut rank = 0;
    for (square, k) in each(kings).zip(1..) {
        let n = number(square) - 1;
        let pairs = n * n.saturating_sub(1) / 2;
        rank += match k {
            1 => n,
            2 => pairs,
            3 => pairs * (n - 2) / 3,
            _ => pairs * (n - 2) * (n - 3) / 12,
        };
    }
    rank
}
