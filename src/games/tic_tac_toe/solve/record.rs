//! What a search for a win answers, and what it leaves in the table.

use crate::games::tic_tac_toe::CellSet;

/// As a limit on the attacker's moves: more than any game has, and never counted down.
pub(super) const NO_LIMIT: u8 = 64;

/// How an attack ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// With a winning move or more, if it is the attacker's turn.
    Won(CellSet),
    /// With the [zone](super::zone) of the defence. Only a search with no limit gives a useful one.
    Held(CellSet),
}

impl Outcome {
    pub(super) fn is_won(self) -> bool {
        matches!(self, Self::Won(_))
    }

    pub(super) fn cells(self) -> CellSet {
        let (Self::Won(cells) | Self::Held(cells)) = self;
        cells
    }

    pub(super) fn map(self, change: impl FnOnce(CellSet) -> CellSet) -> Self {
        match self {
            Self::Won(cells) => Self::Won(change(cells)),
            Self::Held(cells) => Self::Held(change(cells)),
        }
    }
}

/// All that is known of a position with the attacker to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    too_few_moves: u8,
    enough_moves: u8,
    /// The winning move, or the zone of a defence that holds for good.
    cells: CellSet,
}

impl Record {
    pub(super) const BLANK: Self = Self {
        too_few_moves: 0,
        enough_moves: u8::MAX,
        cells: CellSet::EMPTY,
    };

    pub(super) fn recall(self, moves: u8) -> Option<Outcome> {
        if moves >= self.enough_moves {
            return Some(Outcome::Won(self.cells));
        }
        (moves <= self.too_few_moves).then_some(Outcome::Held(self.cells))
    }

    /// Adds the outcome of a search that `recall` could not spare.
    pub(super) fn with(self, moves: u8, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(cells) => Self {
                enough_moves: moves,
                cells,
                ..self
            },
            Outcome::Held(cells) if moves == NO_LIMIT => Self {
                too_few_moves: moves,
                cells,
                ..self
            },
            Outcome::Held(_) => Self {
                too_few_moves: moves,
                ..self
            },
        }
    }
}
