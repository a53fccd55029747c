//! The endgame search as Othello's solver.

use super::search::MarginSearch;
use crate::base::{Stop, Value, Watch};
use crate::games::backend::{Backend, Solver, general_solver};
use crate::games::othello::position::Othello;
use crate::search::Side;
use crate::strength::Score;

/// This many empty cells take up to a second.
const MAX_EMPTY_TO_TRY: u32 = 20;

impl Backend for Othello {
    fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        Box::new(OthelloSolver {
            search: MarginSearch::new(self.width, watch),
            general: general_solver(self, watch),
        })
    }
}

struct OthelloSolver {
    search: MarginSearch,
    /// For questions about a few plies, which the endgame search cannot answer.
    general: Box<dyn Solver<Othello>>,
}

impl Solver<Othello> for OthelloSolver {
    fn value(&mut self, position: &Othello) -> Result<Value, Stop> {
        let for_mover = self.search.margin(position.discs)?;
        Ok(position.turn.view(for_mover).into())
    }

    fn try_value(&mut self, position: &Othello) -> Result<Option<Value>, Stop> {
        let is_near = position.empty().count_ones() <= MAX_EMPTY_TO_TRY;
        is_near.then(|| self.value(position)).transpose()
    }

    fn reaches(&mut self, position: &Othello, side: Side, target: &Value) -> Result<bool, Stop> {
        let target = i32::from_exact(target);
        if side == position.turn {
            Ok(self.search.bound(position.discs, target)? >= target)
        } else {
            Ok(-self.search.bound(position.discs, 1 - target)? >= target)
        }
    }

    fn wins_within(&mut self, position: &Othello, side: Side, plies: u32) -> Result<bool, Stop> {
        self.general.wins_within(position, side, plies)
    }
}
