//! The plain searches as a back end, for a game that is small enough to need nothing faster.

use std::marker::PhantomData;

use super::ordering::ordered;
use super::questions::{FastSearch, SearchConfig, TableConfig, TableSearch};
use crate::base::{Stop, Value, Watch, greatest};
use crate::games::{GameState, Move, evaluation};
use crate::search::{self, Game, NodeCount, Search, Side, TreeSize, Window};
use crate::strength::Formula;

/// The library's [`Game`] for positions that carry their own rules.
pub(crate) struct GameOf<G>(PhantomData<G>);

impl<G> GameOf<G> {
    pub(crate) const RULES: Self = Self(PhantomData);
}

impl<G: GameState> Game for GameOf<G> {
    type Position = G;
    type Move = G::Move;

    fn to_move(&self, state: &G) -> Side {
        state.turn()
    }

    fn moves(&self, state: &G) -> impl Iterator<Item = G::Move> {
        state.moves()
    }

    fn play(&self, state: &G, choice: G::Move) -> G {
        state.after(choice)
    }

    fn outcome(&self, state: &G) -> Option<Value> {
        state.outcome()
    }

    fn probabilities(&self, state: &G) -> Option<Vec<Value>> {
        state.probabilities()
    }
}

pub(crate) struct PlainSearch {
    pub config: SearchConfig,
    pub formula: Formula,
    pub watch: Watch,
}

impl PlainSearch {
    /// Runs one plain search, and counts its nodes.
    fn run<G: GameState>(
        &self,
        algorithm: impl FnOnce(&mut Search<'_, GameOf<G>>) -> Result<Value, Stop>,
    ) -> Result<(Value, TreeSize), Stop> {
        self.watch.tick(1)?;
        let evaluator = |state: &G, side: Side| evaluation::rate(state, &self.formula, side);
        let mut count = NodeCount::default();
        let game = GameOf::RULES;
        let search = Search::new(&game, self.config.side, &evaluator);
        let value = algorithm(&mut search.observer(&mut count))?;
        Ok((value, TreeSize::new(count.nodes, count.leaves)))
    }

    fn value<G: GameState>(&self, state: &G, depth: u32) -> Result<Value, Stop> {
        evaluation::check_estimates(state, depth)?;
        let (value, _) =
            self.run(|search| search::alphabeta(search, state, depth, Window::INFINITE))?;
        Ok(value)
    }

    fn ordered_moves<G: GameState>(&self, state: &G, depth: u32) -> Result<Vec<G::Move>, Stop> {
        ordered(state, self.config.order, |child| {
            let for_x = self.config.side.view(self.value(child, depth - 1)?);
            Ok(state.turn().view(for_x))
        })
    }
}

impl<G: GameState> FastSearch<G> for PlainSearch {
    fn averages(&mut self, state: &G, depth: u32) -> Result<Vec<(Move, Value)>, Stop> {
        evaluation::check_estimates(state, depth)?;
        let mut averages = Vec::new();
        for choice in state.moves() {
            let (mean, _) =
                self.run(|search| search::average(search, &state.after(choice), depth - 1))?;
            averages.push((choice.into(), mean));
        }
        Ok(averages)
    }

    fn expectimax(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        let (value, _) = self.run(|search| search::expectimax(search, state, depth))?;
        Ok(value)
    }

    fn with_table(&self, _config: TableConfig) -> Option<Box<dyn TableSearch<G>>> {
        None
    }

    fn minimax(&mut self, state: &G, depth: u32) -> Result<Value, Stop> {
        self.value(state, depth)
    }

    fn best_by_minimax(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        let mut values = Vec::new();
        for choice in state.moves() {
            values.push((choice.into(), self.value(&state.after(choice), depth - 1)?));
        }
        Ok(greatest(&values, Value::cmp))
    }

    fn alphabeta(
        &mut self,
        state: &G,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop> {
        evaluation::check_estimates(state, depth)?;
        let evaluator = |state: &G, side: Side| evaluation::rate(state, &self.formula, side);
        let sort = |state: &G, depth: u32, moves: &mut [G::Move]| {
            moves.copy_from_slice(&self.ordered_moves(state, depth)?);
            Ok(())
        };
        let mut count = NodeCount::default();
        let game = GameOf::RULES;
        let search = Search::new(&game, self.config.side, &evaluator)
            .cutoff(self.config.cutoff)
            .order(sort);
        let value = search::alphabeta(
            &mut search.observer(&mut count),
            state,
            depth,
            window.clone(),
        )?;
        Ok((value, TreeSize::new(count.nodes, count.leaves)))
    }

    fn tree_size(&mut self, state: &G, depth: u32) -> Result<TreeSize, Stop> {
        let (_, size) = self.run(|search| search::minimax(search, state, depth))?;
        Ok(size)
    }

    fn ordered(&mut self, state: &G, depth: u32) -> Result<Vec<Move>, Stop> {
        let moves = self.ordered_moves(state, depth)?;
        Ok(moves.into_iter().map(Into::into).collect())
    }
}
