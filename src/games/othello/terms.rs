//! What a formula can count in Othello.

use super::cells::with_neighbours;
use super::position::Othello;
use crate::search::Side;

/// The two long diagonals of the grid.
const DIAGONALS: u64 = 0x8142_2418_1824_4281;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OthelloTerm {
    Score,
    Mobility,
    Corners,
    Frontier,
    Risky,
    Turn,
}

impl OthelloTerm {
    pub(super) const ALL: &[(&str, Self, &str)] = &[
        ("score", Self::Score, "its discs"),
        (
            "mobility",
            Self::Mobility,
            "its moves if it were to move, `pass` not counted",
        ),
        ("corners", Self::Corners, "its discs in a corner"),
        ("frontier", Self::Frontier, "its discs beside an empty cell"),
        (
            "risky",
            Self::Risky,
            "its discs diagonally beside an empty corner",
        ),
        ("turn", Self::Turn, "1 for the side to move, else 0"),
    ];

    #[inline]
    pub(super) fn count(self, position: &Othello, side: Side) -> i32 {
        match self {
            Self::Turn => i32::from(side == position.turn),
            _ => self.cells(position, side).count_ones() as i32,
        }
    }

    /// The cells that it counts.
    #[inline]
    pub(super) fn cells(self, position: &Othello, side: Side) -> u64 {
        let own = position.discs_of(side);
        let corners = position.width.corners();
        match self {
            Self::Score => own,
            Self::Mobility => position.legal_for(side),
            Self::Corners => own & corners,
            Self::Frontier => own & with_neighbours(position.empty()),
            Self::Risky => own & with_neighbours(corners & position.empty()) & DIAGONALS,
            Self::Turn => 0,
        }
    }
}
