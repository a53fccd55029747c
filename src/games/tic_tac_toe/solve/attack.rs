//! What a search for a win answers, and what it leaves in the table.

use crate::games::tic_tac_toe::CellSet;

/// As a limit on the attacker's moves: more than any game has, and never counted down.
pub(super) const NO_LIMIT: u8 = 64;

/// How an attack ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AttackResult {
    /// The attacker wins. On its turn, the cells are one or more winning moves.
    Won(CellSet),
    /// The defender holds. The cells are the [zone](super::zone) of the proof, which needs a search with no limit.
    Held(CellSet),
}

impl AttackResult {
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
pub(super) struct AttackEntry {
    /// The highest limit on its moves under which the attacker has failed.
    too_few_moves: u8,
    /// The lowest limit under which it has won.
    enough_moves: u8,
    /// The winning move, or the zone of a defence that holds with no limit.
    cells: CellSet,
}

impl AttackEntry {
    pub(super) const BLANK: Self = Self {
        too_few_moves: 0,
        enough_moves: u8::MAX,
        cells: CellSet::EMPTY,
    };

    pub(super) fn recall(self, moves: u8) -> Option<AttackResult> {
        if moves >= self.enough_moves {
            return Some(AttackResult::Won(self.cells));
        }
        (moves <= self.too_few_moves).then_some(AttackResult::Held(self.cells))
    }

    /// Adds the result of a search under a limit for which `recall` had none.
    pub(super) fn with(self, moves: u8, result: AttackResult) -> Self {
        match result {
            AttackResult::Won(cells) => Self {
                enough_moves: moves,
                cells,
                ..self
            },
            AttackResult::Held(cells) if moves == NO_LIMIT => Self {
                too_few_moves: moves,
                cells,
                ..self
            },
            AttackResult::Held(_) => Self {
                too_few_moves: moves,
                ..self
            },
        }
    }
}
