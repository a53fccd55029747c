//! A position as the search sees it, with only the moves that do not lose at once.
//!
//! A move loses at once if it leaves a playable threat of the opponent's open, or makes one playable.
//! No other move can score less, so leaving those out changes no score. And since the search never
//! makes one, the side to move in a node can never win at once.

use super::score::{self, WinScore};
use crate::games::connect4::grid::{Cells, Grid, below};
use crate::games::connect4::lines::threats;
use crate::games::connect4::position::ConnectFour;

#[derive(Clone, Copy, Default)]
pub(super) struct SolverNode {
    pub mover: Cells,
    pub opponent: Cells,
    pub mover_threats: Cells,
    pub opponent_threats: Cells,
    /// The playable cells that do not lose at once.
    pub safe_moves: Cells,
    pub empty_count: i32,
}

impl SolverNode {
    /// The game must be unfinished.
    pub(super) fn of(game: &ConnectFour) -> Self {
        let opponent_threats = game.threats(game.turn.other());
        Self {
            mover: game.discs[game.turn],
            opponent: game.discs[game.turn.other()],
            mover_threats: game.threats(game.turn),
            opponent_threats,
            safe_moves: safe_moves(game.playable(), opponent_threats),
            empty_count: game.empty().count_ones() as i32,
        }
    }

    pub(super) fn taken(&self) -> Cells {
        self.mover | self.opponent
    }

    #[inline(always)]
    pub(super) fn after(&self, cell: Cells, grid: Grid) -> Self {
        let discs = self.mover | cell;
        let taken = self.taken() | cell;
        let new_threats = threats(discs, grid.cells & !taken);
        Self {
            mover: self.opponent,
            opponent: discs,
            mover_threats: self.opponent_threats & !cell,
            opponent_threats: new_threats,
            safe_moves: safe_moves(grid.playable(taken), new_threats),
            empty_count: self.empty_count - 1,
        }
    }

    /// With one safe move there is nothing to search: the position is worth what follows it.
    pub(super) fn is_forced(&self) -> bool {
        self.safe_moves != 0 && is_at_most_one(self.safe_moves)
    }

    /// The least and the most that it can score, by how soon each side could win.
    #[inline(always)]
    pub(super) fn bounds(&self) -> (WinScore, WinScore) {
        let win_at_ply = |ply: i32| score::of_win(self.empty_count + 1 - ply);
        if self.safe_moves == 0 {
            return (-win_at_ply(2), -win_at_ply(2));
        }
        (-win_at_ply(4), win_at_ply(3))
    }
}

#[inline(always)]
fn safe_moves(playable: Cells, opponent_threats: Cells) -> Cells {
    let to_block = playable & opponent_threats;
    let moves = if to_block == 0 {
        playable
    } else if is_at_most_one(to_block) {
        to_block
    } else {
        0
    };
    moves & !below(opponent_threats)
}

/// Subtracting 1 clears the lowest bit.
fn is_at_most_one(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) == 0
}
