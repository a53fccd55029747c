//! The bugs that can be named.

use super::Pick;
use crate::games::Numbering;
use crate::games::tic_tac_toe::{Cell, CellSet};
use crate::search::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Mixes up minimum and maximum, in the way given for each side that it plays wrongly.
    Sign(Vec<(Side, Mix)>),
    /// Is right for this side only.
    OneSide(Side),
    RowColumn,
    Numbering {
        agreed: Numbering,
        used: Numbering,
    },
    /// Gives this answer when every move loses.
    LostDefault(String),
    BoundAsTie,
    /// Takes the first free cell of this order.
    FixedOrder(Vec<Cell>),
    MissingLine(Unseen),
    FullBoardDraw,
    /// Looks this many plies ahead.
    Shallow(u32),
    /// Averages, to a depth or else to the end of the game.
    Averaging(Averaged, Option<u32>),
    SlowWin,
}

impl Fault {
    /// The word that other programs know it by.
    pub(crate) fn cause(&self) -> &'static str {
        match self {
            Self::Sign(_) => "sign",
            Self::OneSide(_) => "one-side",
            Self::RowColumn => "row-column",
            Self::Numbering { .. } => "numbering",
            Self::LostDefault(_) => "lost-default",
            Self::BoundAsTie => "bound-as-tie",
            Self::FixedOrder(_) => "fixed-order",
            Self::MissingLine(_) => "missing-line",
            Self::FullBoardDraw => "full-board-draw",
            Self::Shallow(_) => "shallow",
            Self::Averaging(..) => "averaging",
            Self::SlowWin => "slow-win",
        }
    }
}

/// A way to get the signs wrong, from the view of the side that the program plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mix {
    /// What it takes at the root, at its own later turns and at the opponent's.
    Levels { root: Pick, own: Pick, other: Pick },
    /// Any win has the same sign, whoever made it: negamax with a negation missing.
    Winner,
    /// The level under the root is its own again, so it believes that it moves twice.
    Turn,
}

/// The lines that a program does not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unseen {
    Line(CellSet),
    Rows,
    Columns,
    /// Those that run like `\`.
    FallingDiagonals,
    /// Those that run like `/`.
    RisingDiagonals,
    Diagonals,
}

/// What a program takes the mean of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Averaged {
    Replies,
    BothSides,
    Leaves,
}
