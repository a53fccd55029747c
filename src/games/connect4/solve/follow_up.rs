//! A bound with no search: what the opponent gets by always playing on top of the mover's disc.
//!
//! Pair each column's empty cells from the top down. If the opponent answers every lower cell with
//! the one above it, it gets all the upper cells: on 6x7, the even rows. A column with an odd number
//! of empty cells has one over, the playable one. If the number of those is even, the opponent answers
//! one of them with another, and so always has an answer.
//!
//! So the mover can get only the lower cells and the ones over. If those make no four, it cannot win.
//! If the upper cells also make four for the opponent, the mover loses.
//!
//! When an odd number of cells is empty, the opponent would run out of answers. But a threat of its
//! own on a lower cell mends that: it pairs that column from the threat down, and the game ends there.
//!
//! These are Allis's claimeven, baseinverse and odd threat.

use super::node::SolverNode;
use super::score::WinScore;
use crate::games::connect4::grid::{Cells, Grid, all_above, column, column_of, lowest_rows};
use crate::games::connect4::lines::has_four;

/// A score below `target` that the mover cannot better, if following up proves one.
#[inline(always)]
pub(super) fn bound_below(target: WinScore, node: &SolverNode, grid: Grid) -> Option<WinScore> {
    let playable = grid.playable(node.taken());
    let waiting_threats = node.opponent_threats & !playable;
    let upper = upper_cells(node, waiting_threats, grid)?;
    // The opponent wins on such a threat before anything above it is played.
    let in_play = grid.cells & !node.taken() & !all_above(waiting_threats & upper);
    let answers = in_play & upper & !playable;
    if has_four(node.mover | (in_play & !answers)) {
        return None;
    }
    if target > 0 {
        return Some(0);
    }
    // The cells above a four's last disc are still empty. Each two of them add 1 to its score.
    let rows = usize::try_from(grid.rows() as i32 + 2 * target).ok()?;
    let opponent_wins = has_four(node.opponent | (answers & lowest_rows(rows)));
    opponent_wins.then_some(target - 1)
}

/// The upper cells of the pairs, if the opponent will always have an answer.
#[inline(always)]
fn upper_cells(node: &SolverNode, waiting_threats: Cells, grid: Grid) -> Option<Cells> {
    let upper = grid.top_and_alternate_rows();
    if node.empty_count % 2 == 0 {
        return Some(upper);
    }
    let on_lower_cells = waiting_threats & !upper & !all_above(waiting_threats & upper);
    (on_lower_cells != 0).then(|| upper ^ column(column_of(on_lower_cells)))
}
