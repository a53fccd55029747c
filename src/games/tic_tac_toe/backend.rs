//! Tic-tac-toe's own back end.

use super::{Board, count, fast, solve};
use crate::base::{Stop, Value, Watch};
use crate::games::Move;
use crate::games::backend::{Backend, FastSearch, GameSize, SearchConfig, Solver};
use crate::search::Side;
use crate::strength::{Formula, Score};

impl Backend for Board {
    fn fast_search(
        &self,
        config: SearchConfig,
        formula: &Formula,
        watch: &Watch,
    ) -> Box<dyn FastSearch<Self>> {
        fast::fast_search(self.rules, config, formula, watch)
    }

    fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        Box::new(solve::BoardSolver::new(self.rules, watch))
    }

    fn game_size(&self, watch: &Watch) -> Result<GameSize, Stop> {
        count::count(self, watch)
    }
}

/// The solver's own values are for the side to move.
impl Solver<Board> for solve::BoardSolver {
    fn value(&mut self, board: &Board) -> Result<Value, Stop> {
        let for_mover = self.value(&board.position)?;
        Ok(board.position.turn().view(for_mover).into())
    }

    fn reaches(&mut self, board: &Board, side: Side, target: &Value) -> Result<bool, Stop> {
        let target = i32::from_exact(target);
        if side == board.position.turn() {
            return self.reaches(&board.position, target);
        }
        Ok(!self.reaches(&board.position, 1 - target)?)
    }

    fn quick_best_move(&mut self, board: &Board) -> Result<Option<Move>, Stop> {
        let (_, best) = self.solve(&board.position)?;
        Ok(best.map(Move::from))
    }

    fn wins_within(&mut self, board: &Board, side: Side, plies: u32) -> Result<bool, Stop> {
        self.wins_within(&board.position, side, plies)
    }

    fn plies_to_win(&mut self, board: &Board, _winner: Side) -> Result<u32, Stop> {
        self.plies(&board.position)
    }
}
