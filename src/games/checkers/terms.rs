//! What a formula can count in checkers.

use super::position::Checkers;
use super::route::Route;
use super::squares::{back_row, row};
use crate::search::Side;

/// The middle two squares of each of the middle four rows.
const CENTRE: u64 = 0x66 << 9 | 0x66 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CheckersTerm {
    Men,
    Kings,
    Advance,
    Mobility,
    Guards,
    Centre,
    Captures,
    Turn,
}

impl CheckersTerm {
    pub(super) const ALL: &[(&str, Self, &str)] = &[
        ("men", Self::Men, "its pieces that are not kings"),
        ("kings", Self::Kings, "its kings"),
        ("advance", Self::Advance, "the rows that its men have come"),
        ("mobility", Self::Mobility, "its moves if it were to move"),
        ("guards", Self::Guards, "its men on its own back row"),
        (
            "centre",
            Self::Centre,
            "its pieces on 10, 11, 14, 15, 18, 19, 22 and 23",
        ),
        (
            "captures",
            Self::Captures,
            "the pieces that it gains when the forced captures are played out",
        ),
        ("turn", Self::Turn, "1 for the side to move, else 0"),
    ];

    #[inline(always)]
    pub(super) fn count(self, position: &Checkers, side: Side) -> u32 {
        match self {
            Self::Men | Self::Kings | Self::Guards | Self::Centre => {
                self.squares(position, side).count_ones()
            }
            Self::Advance => advance(position, side),
            Self::Mobility => mobility(position, side),
            Self::Captures if side == position.turn => exchange(position).max(0) as u32,
            Self::Captures => (-exchange(position)).max(0) as u32,
            Self::Turn => u32::from(side == position.turn),
        }
    }

    /// The pieces that it counts, if it counts pieces.
    #[inline]
    pub(super) fn squares(self, position: &Checkers, side: Side) -> u64 {
        match self {
            Self::Men => position.men(side),
            Self::Kings => position.kings_of(side),
            Self::Guards => position.men(side) & back_row(side),
            Self::Centre => position.pieces(side) & CENTRE,
            Self::Advance | Self::Mobility | Self::Captures | Self::Turn => 0,
        }
    }
}

#[inline(never)]
fn mobility(position: &Checkers, side: Side) -> u32 {
    position.with_turn(side).routes().count() as u32
}

#[inline]
fn advance(position: &Checkers, side: Side) -> u32 {
    let men = position.men(side);
    let men_in = |rows: [u32; 4]| (men & rows.map(row).iter().sum::<u64>()).count_ones();
    // The sum of the men's row numbers, one binary digit at a time.
    let from_top = men_in([1, 3, 5, 7]) + 2 * men_in([2, 3, 6, 7]) + 4 * men_in([4, 5, 6, 7]);
    match side {
        Side::X => from_top,
        Side::O => 7 * men.count_ones() - from_top,
    }
}

/// The pieces that the side to move comes out ahead by, when the captures that are due have been made.
/// Without this a search stops in the middle of an exchange, and takes half of it for a gain.
fn exchange(position: &Checkers) -> i32 {
    if position.can_jump() == 0 {
        return 0;
    }
    let gain = |route: Route| route.jumps() as i32 - exchange(&position.play(route));
    position.routes().map(gain).max().unwrap_or(0)
}
