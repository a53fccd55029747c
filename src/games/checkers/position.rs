//! A position of checkers, and what a move does to it.

use super::route::Route;
use super::squares::{ALL_SQUARES, Diagonal, back_row, row};
use crate::search::Side;

pub(super) const WIN: i32 = 1000;
/// So many plies with no capture and no man moved are a draw.
pub(super) const QUIET_PLIES_TO_DRAW: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Checkers {
    /// The pieces of the side to move.
    pub(super) mover: u64,
    pub(super) opponent: u64,
    /// The pieces of either side that are kings. The rest are men.
    pub(super) kings: u64,
    pub(super) turn: Side,
    /// The plies since the last capture or move of a man.
    pub(super) quiet_plies: u8,
}

impl Checkers {
    pub(super) fn opening(turn: Side) -> Self {
        let black = row(0) | row(1) | row(2);
        let white = row(5) | row(6) | row(7);
        Self::with_pieces(black, white, 0, turn)
    }

    pub(super) fn with_pieces(of_x: u64, of_o: u64, kings: u64, turn: Side) -> Self {
        let for_x = Self {
            mover: of_x,
            opponent: of_o,
            kings,
            turn: Side::X,
            quiet_plies: 0,
        };
        for_x.with_turn(turn)
    }

    /// The same pieces with `side` to move.
    #[inline]
    pub(super) fn with_turn(&self, side: Side) -> Self {
        Self {
            mover: self.pieces(side),
            opponent: self.pieces(side.other()),
            turn: side,
            ..*self
        }
    }

    #[inline]
    pub(super) fn pieces(&self, side: Side) -> u64 {
        if side == self.turn {
            self.mover
        } else {
            self.opponent
        }
    }

    #[inline]
    pub(super) fn men(&self, side: Side) -> u64 {
        self.pieces(side) & !self.kings
    }

    #[inline]
    pub(super) fn kings_of(&self, side: Side) -> u64 {
        self.pieces(side) & self.kings
    }

    pub(super) fn piece_count(&self) -> u32 {
        (self.mover | self.opponent).count_ones()
    }

    #[inline]
    pub(super) fn empty(&self) -> u64 {
        ALL_SQUARES & !(self.mover | self.opponent)
    }

    pub(super) fn owner(&self, square: u64) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.pieces(side) & square != 0)
    }

    /// The mover's pieces that may go this way: men go only forward.
    #[inline]
    pub(super) fn facing(&self, direction: Diagonal) -> u64 {
        if direction.forward_for() == self.turn {
            self.mover
        } else {
            self.mover & self.kings
        }
    }

    /// The mover's pieces that have an empty square next to them this way.
    #[inline]
    pub(super) fn can_step(&self, direction: Diagonal) -> u64 {
        self.facing(direction) & direction.opposite().step(self.empty())
    }

    /// The mover's pieces that can capture.
    #[inline]
    pub(super) fn can_jump(&self) -> u64 {
        let mut jumpers = 0;
        for direction in Diagonal::ALL {
            let back = direction.opposite();
            let exposed = self.opponent & back.step(self.empty());
            jumpers |= self.facing(direction) & back.step(exposed);
        }
        jumpers
    }

    /// Whether the side to move has no move, and so has lost.
    #[inline]
    pub(super) fn is_lost(&self) -> bool {
        let mut steppers = 0;
        for direction in Diagonal::ALL {
            steppers |= self.can_step(direction);
        }
        steppers == 0 && self.can_jump() == 0
    }

    #[inline]
    pub(super) fn is_too_quiet(&self) -> bool {
        self.quiet_plies >= QUIET_PLIES_TO_DRAW
    }

    /// Whether a move is a king's step.
    #[inline]
    pub(super) fn is_quiet(&self, route: Route) -> bool {
        self.kings & route.start() != 0 && route.jumps() == 0
    }

    #[inline]
    pub(super) fn play(&self, route: Route) -> Self {
        let start = route.start();
        let (end, captures) = route.end_and_captures();
        let was_king = self.kings & start != 0;
        let mut kings = self.kings & !start & !captures;
        if was_king || end & back_row(self.turn.other()) != 0 {
            kings |= end;
        }
        // A record may play on past the draw, and the count then starts again.
        let quiet_so_far = if self.is_too_quiet() {
            0
        } else {
            self.quiet_plies
        };
        Self {
            mover: self.opponent & !captures,
            opponent: self.mover & !start | end,
            kings,
            turn: self.turn.other(),
            quiet_plies: if self.is_quiet(route) {
                quiet_so_far + 1
            } else {
                0
            },
        }
    }
}
