//! One call of alpha-beta, and what comes of it.

use crate::games::tic_tac_toe::{Cell, CellSet, Position};
use crate::search::Side;
use crate::strength::Score;

/// All that decides what alpha-beta does below a node. Alpha and beta are for the side to move.
///
/// It is a key in large tables, so the position is taken apart to save its padding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Subproblem<S> {
    mover: CellSet,
    opponent: CellSet,
    turn: Side,
    depth: u8,
    pub alpha: S,
    pub beta: S,
}

impl<S: Score + Copy> Subproblem<S> {
    /// `depth` is no more than the number of empty cells.
    pub(super) fn new(position: &Position, depth: u32, alpha: S, beta: S) -> Self {
        Self {
            mover: position.mover(),
            opponent: position.opponent(),
            turn: position.turn(),
            depth: depth as u8,
            alpha,
            beta,
        }
    }

    pub(super) fn position(&self) -> Position {
        Position::of(self.turn, self.mover, self.opponent)
    }

    pub(super) fn depth(&self) -> u32 {
        self.depth.into()
    }

    /// The subproblem after a move, when the best of the moves before it is worth `best`.
    pub(super) fn after(&self, cell: Cell, best: S) -> Self {
        let alpha = self.alpha.max(best);
        Self::new(
            &self.position().after(cell),
            self.depth() - 1,
            -self.beta,
            -alpha,
        )
    }
}

/// What alpha-beta hands back for the side to move, and the size of the tree that it visits.
///
/// Tables keep the counts as `u32`, to save memory.
#[derive(Clone, Copy)]
pub(super) struct Walked<S, Count = u128> {
    pub value: S,
    pub inner_nodes: Count,
    pub leaves: Count,
}

impl<S> Walked<S> {
    /// The form for a table, if the counts fit.
    pub(super) fn compact(self) -> Option<Walked<S, u32>> {
        Some(Walked {
            value: self.value,
            inner_nodes: self.inner_nodes.try_into().ok()?,
            leaves: self.leaves.try_into().ok()?,
        })
    }
}
