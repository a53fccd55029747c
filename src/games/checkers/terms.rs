//! What a formula can count in checkers.

use super::position::Checkers;
use super::squares::{back_row, each, place, row};
use crate::search::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CheckersTerm {
    Men,
    Kings,
    Advance,
    Mobility,
    Guards,
    Chase,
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
            "chase",
            Self::Chase,
            "if it has more pieces: for each king, 7 less its distance from the nearest enemy",
        ),
        ("turn", Self::Turn, "1 for the side to move, else 0"),
    ];

    #[inline]
    pub(super) fn count(self, position: &Checkers, side: Side) -> u32 {
        match self {
            Self::Men | Self::Kings | Self::Guards => self.squares(position, side).count_ones(),
            Self::Advance => advance(position, side),
            Self::Mobility => position.with_turn(side).routes().count() as u32,
            Self::Chase => chase(position, side),
            Self::Turn => u32::from(side == position.turn),
        }
    }

    /// The pieces that it counts, if it counts pieces.
    #[inline]
    pub(super) fn squares(self, position: &Checkers, side: Side) -> u64 {
        match self {
            Self::Men => position.men(side),
            Self::Kings => position.pieces(side) & position.kings,
            Self::Guards => position.men(side) & back_row(side),
            Self::Advance | Self::Mobility | Self::Chase | Self::Turn => 0,
        }
    }
}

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

/// A short search sees no gain in any king's move when the enemy is far off. This gives it one.
fn chase(position: &Checkers, side: Side) -> u32 {
    let own = position.pieces(side);
    let enemies = position.pieces(side.other());
    if own.count_ones() <= enemies.count_ones() {
        return 0;
    }
    let nearness = |king: u64| {
        let distances = each(enemies).map(|enemy| distance(king, enemy));
        7 - distances.min().unwrap_or(7)
    };
    each(own & position.kings).map(nearness).sum()
}

/// The steps that a king needs from one square to another.
fn distance(from: u64, to: u64) -> u32 {
    let (from_row, from_column) = place(from);
    let (to_row, to_column) = place(to);
    let rows = from_row.abs_diff(to_row);
    rows.max(from_column.abs_diff(to_column)) as u32
}
