//! The limits that a search for a win may work under, and what each kind of search leaves in the table.

use crate::game::{Cell, CellSet};

/// More moves than any game has.
const ANY_MOVES: u8 = 64;

/// What the attacker may spend. A win under any limit is a true win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    None,
    /// The line must be made within this many of the attacker's moves.
    Moves(u8),
    /// The attacker's most promising move costs 1, the next 2, and so on, and a forced move is free.
    /// Such a search goes deep along natural lines and soon gives up, so its failure proves nothing.
    Effort(u8),
}

impl Limit {
    /// The most moves that the attacker may make.
    pub(super) fn moves(self) -> u8 {
        if let Self::Moves(moves) = self { moves } else { ANY_MOVES }
    }

    /// What is left after a move that costs this much effort, if the attacker can afford it.
    pub(super) fn after_move(self, cost: u8) -> Option<Self> {
        match self {
            Self::None => Some(self),
            Self::Moves(moves) => moves.checked_sub(1).map(Self::Moves),
            Self::Effort(effort) => effort.checked_sub(cost).map(Self::Effort),
        }
    }
}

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

    pub(super) fn winning_move(self) -> Option<Cell> {
        if let Self::Won(cells) = self { cells.first() } else { None }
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
    too_little_effort: Option<u8>,
    /// The winning move, or the zone of a defence that holds for good.
    cells: CellSet,
}

impl Record {
    pub(super) const BLANK: Self =
        Self { too_few_moves: 0, enough_moves: u8::MAX, too_little_effort: None, cells: CellSet::EMPTY };

    pub(super) fn recall(self, limit: Limit) -> Option<Outcome> {
        if limit.moves() >= self.enough_moves {
            return Some(Outcome::Won(self.cells));
        }
        let was_tried = matches!(limit, Limit::Effort(effort) if Some(effort) <= self.too_little_effort);
        (was_tried || limit.moves() <= self.too_few_moves).then_some(Outcome::Held(self.cells))
    }

    /// Adds the outcome of a search that `recall` could not spare.
    pub(super) fn with(self, limit: Limit, outcome: Outcome) -> Self {
        match (outcome, limit) {
            (Outcome::Won(cells), _) => Self { enough_moves: limit.moves(), cells, ..self },
            (Outcome::Held(cells), Limit::None) => Self { too_few_moves: ANY_MOVES, cells, ..self },
            (Outcome::Held(_), Limit::Moves(too_few_moves)) => Self { too_few_moves, ..self },
            (Outcome::Held(_), Limit::Effort(effort)) => Self { too_little_effort: Some(effort), ..self },
        }
    }
}
