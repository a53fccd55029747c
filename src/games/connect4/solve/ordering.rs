//! Which move to try first. The order changes only how soon a search ends, never its answer.

use super::node::SolverNode;
use crate::games::connect4::grid::{Cells, Grid, above, all_above, below, each};
use crate::games::connect4::lines::DIRECTIONS;

/// For each line through the cell.
const LINE_TAKEN: i32 = 8;
/// For each line through the cell above, which the opponent may now take.
const LINE_OFFERED: i32 = -3;
/// A threat that must be blocked at once leaves only one reply to search.
const FORCING: i32 = 200;
const WAITING_THREAT: i32 = 80;
/// More, if the opponent will run out of other moves and have to play below it.
const ON_OWN_ROW: i32 = 80;
/// Playing below one's own threat lets the opponent block it.
const THREAT_GIVEN_UP: i32 = -240;

pub(super) struct MoveRater {
    grid: Grid,
    /// By a cell's bit.
    cell_ratings: [i32; 64],
}

impl MoveRater {
    pub(super) fn new(grid: Grid) -> Self {
        let lines_through = |cell: Cells| {
            let mut count = 0;
            for direction in DIRECTIONS {
                let lines = each(direction.lines_within(grid.cells));
                count += lines
                    .filter(|&line| direction.cells_of(line) & cell != 0)
                    .count();
            }
            count as i32
        };
        let rating = |cell: Cells| {
            LINE_TAKEN * lines_through(cell) + LINE_OFFERED * lines_through(above(cell))
        };
        Self {
            grid,
            cell_ratings: std::array::from_fn(|bit| rating(1 << bit)),
        }
    }

    /// How promising it is to play `cell`, which leads to `child`.
    #[inline(always)]
    pub(super) fn rating(&self, node: &SolverNode, cell: Cells, child: &SolverNode) -> i32 {
        let mut rating = self.cell_ratings[cell.trailing_zeros() as usize];
        if cell & below(node.mover_threats) != 0 {
            rating += THREAT_GIVEN_UP;
        }
        let new_threats = child.opponent_threats & !node.mover_threats;
        if new_threats == 0 {
            return rating;
        }
        let playable = self.grid.playable(child.taken());
        if new_threats & playable != 0 {
            rating += FORCING;
        }
        // A threat directly above one of the opponent's is of no use: the opponent's comes first.
        let useful = new_threats & !playable & !above(node.opponent_threats);
        let own_rows = self.grid.rows_of_mover(node.empty_count as u32);
        let timely = useful & own_rows & !all_above(node.opponent_threats & !own_rows);
        rating
            + WAITING_THREAT * useful.count_ones() as i32
            + ON_OWN_ROW * timely.count_ones() as i32
    }
}
