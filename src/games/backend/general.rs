//! The general fast search, for any game whose results are whole numbers.

use super::alphabeta::GeneralAlphaBeta;
use super::average::GeneralAverage;
use super::expectimax::GeneralExpectimax;
use super::questions::{FastSearch, SearchConfig, TableConfig, TableSearch};
use super::rater::{FractionRater, IntegerRater, Rater};
use super::table::GeneralTable;
use super::tree_size::GeneralTreeSize;
use crate::base::{Stop, Value, Watch};
use crate::games::evaluation::own_formula;
use crate::games::{GameState, Goal, Move};
use crate::search::{TreeSize, Window};
use crate::strength::Formula;

/// In integers if the formula allows it.
pub(super) fn general_search<G: GameState>(
    goal: Goal,
    config: SearchConfig,
    formula: &Formula,
    watch: &Watch,
) -> Box<dyn FastSearch<G>> {
    if let Some(rater) = IntegerRater::<G>::new(formula, goal, config.side) {
        return Box::new(GeneralSearch::new(config, rater, watch));
    }
    let rater = FractionRater::<G> {
        formula: own_formula::<G>(formula),
        side: config.side,
    };
    Box::new(GeneralSearch::new(config, rater, watch))
}

struct GeneralSearch<G: GameState, R: Rater<G>> {
    config: SearchConfig,
    rater: R,
    watch: Watch,
    expectimax: GeneralExpectimax<G, R>,
    average: GeneralAverage<G, R>,
    alphabeta: GeneralAlphaBeta<G, R>,
    tree_size: GeneralTreeSize<G>,
}

impl<G: GameState, R: Rater<G>> GeneralSearch<G, R> {
    fn new(config: SearchConfig, rater: R, watch: &Watch) -> Self {
        Self {
            config,
            watch: watch.clone(),
            expectimax: GeneralExpectimax::new(config.side, rater.clone(), watch),
            average: GeneralAverage::new(rater.clone(), watch),
            alphabeta: GeneralAlphaBeta::new(config, rater.clone(), watch),
            tree_size: GeneralTreeSize::new(watch),
            rater,
        }
    }
}

impl<G: GameState, R: Rater<G>> FastSearch<G> for GeneralSearch<G, R> {
    fn averages(&mut self, state: &G, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        let mut averages = Vec::new();
        for choice in state.moves() {
            let mean = self.average.mean(&state.after(choice), depth - 1)?;
            averages.push((choice.into(), mean));
        }
        Ok(averages)
    }

    fn expectimax(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        self.expectimax.value(state, depth)
    }

    fn with_table(&self, config: TableConfig) -> Option<Box<dyn TableSearch<G>>> {
        let search = GeneralTable::new(self.config, config, self.rater.clone(), &self.watch);
        Some(Box::new(search))
    }

    fn minimax(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        let score = self.alphabeta.minimax.value(state, depth)?;
        Ok(self.rater.to_value(score))
    }

    fn best_by_minimax(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        let best = self.alphabeta.minimax.best_moves(state, depth)?;
        let mut best: Vec<Move> = best.into_iter().map(Into::into).collect();
        best.sort();
        Ok(best)
    }

    fn alphabeta(
        &mut self,
        state: &G,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        let (score, size) = self
            .alphabeta
            .run(state, depth, self.rater.to_scores(window))?;
        Ok((self.rater.to_value(score), size))
    }

    fn tree_size(&mut self, state: &G, depth: u32) -> Result<TreeSize, Stop> {
        self.tree_size.size(state, depth)
    }

    fn ordered(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        let moves = self.alphabeta.ordered(state, depth)?;
        Ok(moves.into_iter().map(Into::into).collect())
    }
}
