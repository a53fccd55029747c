//! The fast searches for any game, together.

use super::alphabeta::GeneralAlphaBeta;
use super::count::TreeSizes;
use super::means::GeneralMeans;
use super::node::Searchable;
use super::questions::{FastSearch, SearchConfig, TableConfig, TableSearch};
use super::rater::Rater;
use super::table::GeneralTable;
use crate::base::{Stop, Value, Watch};
use crate::game::Move;
use crate::search::{TreeSize, Window};

pub(crate) fn general_search<G: Searchable, R: Rater<G>>(
    config: SearchConfig,
    rater: R,
    watch: &Watch,
) -> Box<dyn FastSearch<G>> {
    Box::new(GeneralSearch {
        config,
        watch: watch.clone(),
        average: GeneralMeans::average(rater.clone(), watch),
        expectimax: GeneralMeans::expectimax(config.side, rater.clone(), watch),
        alphabeta: GeneralAlphaBeta::new(config, rater.clone(), watch),
        tree_sizes: TreeSizes::new(watch),
        rater,
    })
}

struct GeneralSearch<G: Searchable, R: Rater<G>> {
    config: SearchConfig,
    rater: R,
    watch: Watch,
    average: GeneralMeans<G, R>,
    expectimax: GeneralMeans<G, R>,
    alphabeta: GeneralAlphaBeta<G, R>,
    tree_sizes: TreeSizes<G>,
}

impl<G: Searchable, R: Rater<G>> FastSearch<G> for GeneralSearch<G, R> {
    fn averages(&mut self, state: &G, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        self.rater.check_depth(state, depth)?;
        let mut averages = Vec::new();
        for choice in state.moves() {
            let mean = self.average.value(&state.after(choice), depth - 1)?;
            averages.push((choice, mean));
        }
        Ok(averages)
    }

    fn expectimax(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        self.rater.check_depth(state, depth)?;
        self.expectimax.value(state, depth)
    }

    fn minimax(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        self.rater.check_depth(state, depth)?;
        let score = self.alphabeta.minimax.value(state, depth)?;
        Ok(self.rater.to_value(score))
    }

    fn best_by_minimax(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        self.rater.check_depth(state, depth)?;
        self.alphabeta.minimax.best_moves(state, depth)
    }

    fn alphabeta(
        &mut self,
        state: &G,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        self.rater.check_depth(state, depth)?;
        let window = self.rater.to_scores(window);
        let (score, size) = self.alphabeta.run(state, depth, window)?;
        Ok((self.rater.to_value(score), size))
    }

    fn tree_size(&mut self, state: &G, depth: u32) -> Result<TreeSize, Stop> {
        self.tree_sizes.size(state, depth)
    }

    fn ordered(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        let order = self.config.order;
        self.alphabeta.minimax.ordered(state, order, depth)
    }

    fn with_table(&self, config: TableConfig) -> Box<dyn TableSearch<G>> {
        let rater = self.rater.clone();
        Box::new(GeneralTable::new(self.config, config, rater, &self.watch))
    }
}
