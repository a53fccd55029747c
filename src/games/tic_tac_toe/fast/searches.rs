//! The fast searches together.

use super::alphabeta::FastAlphaBeta;
use super::average::FastAverage;
use super::expectimax::FastExpectimax;
use super::fractions::InFractions;
use super::linear::Linear;
use super::size_counter::TreeSizeCounter;
use crate::base::{Stop, Value, Watch};
use crate::fast::{
    FastSearch, GeneralTable, MachineRater, Rater, SearchConfig, TableConfig, TableSearch,
};
use crate::game::Move;
use crate::games::tic_tac_toe::{Board, Position, Rules};
use crate::search::{TreeSize, Window};
use crate::strength::Formula;

/// In integers if the formula allows it.
pub(crate) fn fast_search(
    rules: Rules,
    config: SearchConfig,
    formula: &Formula,
    watch: &Watch,
) -> Option<Box<dyn FastSearch<Board>>> {
    if let Some(rater) = Linear::new(formula, rules, config.side) {
        return Some(Box::new(FastSearches::new(rules, config, rater, watch)));
    }
    let rater = InFractions::new(formula, rules, config.side)?;
    Some(Box::new(FastSearches::new(rules, config, rater, watch)))
}

struct FastSearches<R: MachineRater<Position>> {
    config: SearchConfig,
    rater: R,
    watch: Watch,
    expectimax: FastExpectimax<R>,
    average: FastAverage<R>,
    alphabeta: FastAlphaBeta<R>,
    size_counter: TreeSizeCounter,
}

impl<R: MachineRater<Position>> FastSearches<R> {
    fn new(rules: Rules, config: SearchConfig, rater: R, watch: &Watch) -> Self {
        Self {
            config,
            watch: watch.clone(),
            expectimax: FastExpectimax::new(rules, config.side, rater.clone(), watch),
            average: FastAverage::new(rules, rater.clone(), watch),
            alphabeta: FastAlphaBeta::new(rules, config, rater.clone(), watch),
            size_counter: TreeSizeCounter::new(rules, watch),
            rater,
        }
    }
}

impl<R: MachineRater<Position>> FastSearch<Board> for FastSearches<R> {
    fn averages(&mut self, board: &Board, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        let averages = self.average.averages(&board.position, depth)?;
        Ok(averages
            .into_iter()
            .map(|(cell, mean)| (cell.into(), mean))
            .collect())
    }

    fn best_by_average(&mut self, board: &Board, depth: u32) -> Result<Vec<Move>, Stop> {
        let best = self.average.best(&board.position, depth)?;
        Ok(best.iter().map(Move::from).collect())
    }

    fn expectimax(&mut self, board: &Board, depth: u32) -> Result<Value, Stop> {
        self.expectimax.value(&board.position, depth)
    }

    fn with_table(&self, config: TableConfig) -> Box<dyn TableSearch<Board>> {
        let rater = BoardRater(self.rater.clone());
        Box::new(GeneralTable::new(self.config, config, rater, &self.watch))
    }

    fn minimax(&mut self, board: &Board, depth: u32) -> Result<Value, Stop> {
        let score = self.alphabeta.minimax().value(&board.position, depth)?;
        Ok(self.rater.to_value(score))
    }

    fn best_by_minimax(&mut self, board: &Board, depth: u32) -> Result<Vec<Move>, Stop> {
        let best = self.alphabeta.minimax().best(&board.position, depth)?;
        Ok(best.iter().map(Move::from).collect())
    }

    fn alphabeta(
        &mut self,
        board: &Board,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        let [alpha, beta] = self.rater.to_scores(window);
        let (score, size) = self.alphabeta.run(&board.position, depth, alpha, beta)?;
        Ok((self.rater.to_value(score), size))
    }

    fn tree_size(&mut self, board: &Board, depth: u32) -> Result<TreeSize, Stop> {
        self.size_counter.size(&board.position, depth)
    }

    fn ordered(&mut self, board: &Board, depth: u32) -> Result<Vec<Move>, Stop> {
        let cells = self.alphabeta.ordered(&board.position, depth)?;
        Ok(cells.into_iter().map(Move::from).collect())
    }
}

/// Lends tic-tac-toe's quick rating to the general search with a table.
#[derive(Clone)]
struct BoardRater<R>(R);

impl<R: MachineRater<Position>> Rater<Board> for BoardRater<R> {
    type Score = R::Score;
    type Total = R::Total;

    #[inline(always)]
    fn rate(&self, board: &Board) -> R::Score {
        self.0.rate(&board.position)
    }

    fn unit(&self) -> Value {
        self.0.unit()
    }
}
