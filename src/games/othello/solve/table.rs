//! What has been proved about the positions met so far.
//!
//! The keys are whole positions and the bounds are true, so the table changes only how soon an
//! answer comes. A margin does not depend on which side is the mover, or on how the position arose.

use crate::base::Memo;
use crate::games::othello::discs::OthelloDiscs;

const MEBIBYTES: usize = 256;
pub(super) const MAX_MARGIN: i32 = 64;

pub(super) struct MarginTable(Memo<OthelloDiscs, MarginBounds>);

/// What is proved about the mover's margin.
#[derive(Clone, Copy)]
pub(super) struct MarginBounds {
    least: i8,
    most: i8,
    /// The move that reached `least`.
    pub best: Option<u8>,
}

impl MarginTable {
    pub(super) fn new() -> Self {
        Self(Memo::new(MEBIBYTES))
    }

    #[inline]
    pub(super) fn get(&self, discs: OthelloDiscs) -> MarginBounds {
        let nothing_proved = MarginBounds {
            least: -MAX_MARGIN as i8,
            most: MAX_MARGIN as i8,
            best: None,
        };
        self.0.get(&discs).copied().unwrap_or(nothing_proved)
    }

    #[inline]
    pub(super) fn set(&mut self, discs: OthelloDiscs, bounds: MarginBounds) {
        self.0.insert(discs, bounds);
    }
}

impl MarginBounds {
    pub(super) fn least(self) -> i32 {
        self.least.into()
    }

    pub(super) fn most(self) -> i32 {
        self.most.into()
    }

    pub(super) fn with_least(self, least: i32, cell: u8) -> Self {
        Self {
            least: least as i8,
            best: Some(cell),
            ..self
        }
    }

    pub(super) fn with_most(self, most: i32) -> Self {
        Self {
            most: most as i8,
            ..self
        }
    }
}
