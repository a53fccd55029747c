//! Tic-tac-toe's own fast searches, solver and counter.

use super::{Board, count, fast, solve};
use crate::base::{Stop, Value, Watch};
use crate::fast::{FastSearch, GameSize, Reach, SearchConfig, Shortcuts, Solver};
use crate::game::{GameInfo, GameRules, Move};
use crate::search::Side;
use crate::strength::{Formula, Score};

impl Shortcuts for Board {
    /// Its reviews are always proved, however long that takes. Ctrl-C shows what is known so far.
    fn reach(&self) -> Reach {
        // Short lines keep the most points in play, but bring a first line soonest.
        let max_empty = match (self.rules.is_scoring(), self.rules.k()) {
            (true, ..=2) => 16,
            (true, _) if self.rules.cells().len() <= 20 => 20,
            (true, _) => 18,
            (false, ..=3) => 64,
            (false, _) => 25,
        };
        if self.plies_left() <= max_empty {
            Reach::Quick
        } else {
            Reach::Within
        }
    }

    fn fast_search(
        &self,
        _info: &GameInfo,
        config: SearchConfig,
        formula: &Formula,
        watch: &Watch,
    ) -> Option<Box<dyn FastSearch<Self>>> {
        fast::fast_search(self.rules, config, formula, watch)
    }

    fn solver(&self, watch: &Watch) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(solve::BoardSolver::new(self.rules, watch)))
    }

    fn blocks(&self) -> Vec<Move> {
        let threats = self.rules.threats(&self.position, self.turn().other());
        threats.iter().map(Move::from).collect()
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
