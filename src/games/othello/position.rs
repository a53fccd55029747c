//! A position of Othello, and its moves.

use super::cells::{BoardWidth, each, image, only};
use super::discs::OthelloDiscs;
use crate::search::Side;

/// e4 and d5 of the 8x8 board.
const FIRST_BLACK_DISCS: u64 = 0x0000_0008_1000_0000;
/// d4 and e5.
const FIRST_WHITE_DISCS: u64 = 0x0000_0010_0800_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Othello {
    pub(super) discs: OthelloDiscs,
    /// Where the side to move may place a disc.
    pub(super) legal: u64,
    pub(super) turn: Side,
    pub(super) width: BoardWidth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OthelloMove {
    Place(u8),
    Pass,
}

impl Othello {
    pub(super) fn opening(width: BoardWidth, turn: Side) -> Self {
        Self::with_discs(width, FIRST_BLACK_DISCS, FIRST_WHITE_DISCS, turn)
    }

    pub(super) fn with_discs(width: BoardWidth, of_x: u64, of_o: u64, turn: Side) -> Self {
        let for_x = OthelloDiscs {
            mover: of_x,
            opponent: of_o,
        };
        match turn {
            Side::X => Self::new(width, for_x, turn),
            Side::O => Self::new(width, for_x.passed(), turn),
        }
    }

    #[inline]
    fn new(width: BoardWidth, discs: OthelloDiscs, turn: Side) -> Self {
        Self {
            discs,
            legal: discs.legal(width.cells() & !discs.all()),
            turn,
            width,
        }
    }

    #[inline]
    pub(super) fn empty(&self) -> u64 {
        self.width.cells() & !self.discs.all()
    }

    #[inline]
    pub(super) fn discs_of(&self, side: Side) -> u64 {
        if side == self.turn {
            self.discs.mover
        } else {
            self.discs.opponent
        }
    }

    pub(super) fn owner(&self, cell: u8) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.discs_of(side) & only(cell) != 0)
    }

    /// Where a side could place a disc if it were to move.
    #[inline]
    pub(super) fn legal_for(&self, side: Side) -> u64 {
        if side == self.turn {
            self.legal
        } else {
            self.discs.passed().legal(self.empty())
        }
    }

    #[inline]
    pub(super) fn must_pass(&self) -> bool {
        self.legal == 0 && self.legal_for(self.turn.other()) != 0
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.legal == 0 && !self.must_pass()
    }

    #[inline]
    pub(super) fn legal_moves(&self) -> impl Iterator<Item = OthelloMove> + use<> {
        let pass = self.must_pass().then_some(OthelloMove::Pass);
        each(self.legal).map(OthelloMove::Place).chain(pass)
    }

    #[inline]
    pub(super) fn play(&self, choice: OthelloMove) -> Self {
        let discs = match choice {
            OthelloMove::Place(cell) => self.discs.after(cell, self.discs.flips(cell)),
            OthelloMove::Pass => self.discs.passed(),
        };
        Self::new(self.width, discs, self.turn.other())
    }

    /// The position turned or flipped in one of the eight ways.
    pub(super) fn image(&self, symmetry: u8) -> Self {
        Self {
            discs: OthelloDiscs {
                mover: image(self.discs.mover, symmetry),
                opponent: image(self.discs.opponent, symmetry),
            },
            legal: image(self.legal, symmetry),
            ..*self
        }
    }
}
