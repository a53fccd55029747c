//! Minimax and alpha-beta with the textbook's transposition table, in machine numbers.
//!
//! What a table answers depends on all that was searched before, so every node is really visited.

use super::minimax::GeneralMinimax;
use super::node::{Searchable, node_value, star1};
use super::questions::{SearchConfig, TableConfig, TableSearch};
use super::rater::Rater;
use crate::base::{Pacer, Stop, Value, Watch};
use crate::game::Move;
use crate::search::{NodeCount, Order, TableEntry, TranspositionTable, TreeSize, Window};

/// A step takes 8 bytes, so these take 128 MiB.
const MAX_STEPS: usize = 1 << 24;

pub(crate) struct GeneralTable<G: Searchable, R: Rater<G>> {
    config: SearchConfig,
    table_config: TableConfig,
    rater: R,
    /// Knows the true values, which the `best` and `worst` orders need.
    minimax: GeneralMinimax<G, R>,
    pacer: Pacer,
    table: TranspositionTable<G, R::Score, PathId>,
    /// For each inner node searched, its parent's path and the move from there. So paths share their beginnings.
    steps: Vec<(PathId, Move)>,
    count: Count,
}

/// The place of a path's last step, counted from 1. The empty path is 0.
#[derive(Clone, Copy)]
struct PathId(u32);

#[derive(Default)]
struct Count {
    nodes: u64,
    leaves: u64,
    hits: u64,
}

impl<G: Searchable, R: Rater<G>> GeneralTable<G, R> {
    pub(crate) fn new(
        config: SearchConfig,
        table_config: TableConfig,
        rater: R,
        watch: &Watch,
    ) -> Self {
        Self {
            config,
            table_config,
            minimax: GeneralMinimax::new(config, rater.clone(), watch),
            rater,
            pacer: watch.pacer(),
            table: TranspositionTable::new(config.cutoff),
            steps: Vec::new(),
            count: Count::default(),
        }
    }

    fn key(&self, state: &G, depth: u32) -> (G, u32) {
        if self.table_config.uses_symmetry {
            (state.canonical(), depth)
        } else {
            (state.clone(), depth)
        }
    }

    /// Visits the position that `choice` leads to from the end of `parent`.
    fn visit(
        &mut self,
        state: &G,
        depth: u32,
        [alpha, beta]: [R::Score; 2],
        parent: PathId,
        choice: Move,
    ) -> Result<R::Score, Stop> {
        // Nothing past the depth is looked up or stored.
        if depth == 0
            && let Some(quiescence) = &mut self.minimax.quiescence
        {
            let mut count = NodeCount::default();
            let value = quiescence.value(state, [alpha, beta], Some(&mut count))?;
            self.count.nodes += count.nodes;
            self.count.leaves += count.leaves;
            return Ok(value);
        }
        self.pacer.step()?;
        self.count.nodes += 1;
        if depth == 0 || state.is_over() {
            self.count.leaves += 1;
            return Ok(self.rater.rate(state));
        }
        let key = self.key(state, depth);
        if let Some(entry) = self.table.look_up(&key, &alpha, &beta) {
            self.count.hits += 1;
            return Ok(entry.value.clone());
        }
        let path = self.extended(parent, choice)?;
        let value = self.expand(state, depth, [alpha.clone(), beta.clone()], path)?;
        self.table.store(key, value.clone(), &alpha, &beta, path)?;
        Ok(value)
    }

    fn expand(
        &mut self,
        state: &G,
        depth: u32,
        window: [R::Score; 2],
        path: PathId,
    ) -> Result<R::Score, Stop> {
        if self.config.order == Order::Reading {
            return self.visit_children(state, state.moves(), depth, window, path);
        }
        let moves = self.minimax.ordered(state, self.config.order, depth)?;
        self.visit_children(state, moves.into_iter(), depth, window, path)
    }

    fn visit_children(
        &mut self,
        state: &G,
        moves: impl Iterator<Item = Move>,
        depth: u32,
        window: [R::Score; 2],
        path: PathId,
    ) -> Result<R::Score, Stop> {
        let max = self.config.side;
        let cutoff = self.table_config.prunes.then_some(self.config.cutoff);
        let bounds = self.rater.bounds_at(state);
        let visit =
            |choice, window| self.visit(&state.after(choice), depth - 1, window, path, choice);
        match bounds.zip(cutoff) {
            Some((bounds, cutoff)) => star1(state, moves, bounds, cutoff, window, visit),
            None => node_value(state, moves, max, cutoff, window, visit),
        }
    }

    fn extended(&mut self, path: PathId, choice: Move) -> Result<PathId, Stop> {
        if self.steps.len() == MAX_STEPS {
            return Err(self.table.too_large());
        }
        self.steps.push((path, choice));
        Ok(PathId(self.steps.len() as u32))
    }

    fn path_of(&mut self, moves: &[Move]) -> Result<PathId, Stop> {
        let mut path = PathId(0);
        for &choice in moves {
            path = self.extended(path, choice)?;
        }
        Ok(path)
    }

    fn moves_of(&self, mut path: PathId) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(index) = path.0.checked_sub(1) {
            let (parent, choice) = self.steps[index as usize];
            moves.push(choice);
            path = parent;
        }
        moves.reverse();
        moves
    }
}

impl<G: Searchable, R: Rater<G>> TableSearch<G> for GeneralTable<G, R> {
    fn look_up(
        &self,
        state: &G,
        depth: u32,
        window: &Window,
    ) -> Option<TableEntry<Value, Vec<Move>>> {
        let [alpha, beta] = self.rater.to_scores(window);
        let entry = self.table.look_up(&self.key(state, depth), &alpha, &beta)?;
        Some(TableEntry {
            value: self.rater.to_value(entry.value.clone()),
            bound: entry.bound,
            origin: self.moves_of(entry.origin),
        })
    }

    fn store(
        &mut self,
        state: &G,
        depth: u32,
        window: &Window,
        value: &Value,
        path: &[Move],
    ) -> Result<(), Stop> {
        let [alpha, beta] = self.rater.to_scores(window);
        let score = self.rater.to_score(value);
        let path = self.path_of(path)?;
        self.table
            .store(self.key(state, depth), score, &alpha, &beta, path)
    }

    fn search(
        &mut self,
        state: &G,
        depth: u32,
        window: &Window,
        path: &[Move],
    ) -> Result<(Value, TreeSize, u64), Stop> {
        if depth == 0
            && let Some(quiescence) = &mut self.minimax.quiescence
        {
            let mut count = NodeCount::default();
            let score = quiescence.value(state, self.rater.to_scores(window), Some(&mut count))?;
            let size = TreeSize::new(count.nodes, count.leaves);
            return Ok((self.rater.to_value(score), size, 0));
        }
        let path_id = self.path_of(path)?;
        let score = self.expand(state, depth, self.rater.to_scores(window), path_id)?;
        let value = self.rater.to_value(score);
        self.store(state, depth, window, &value, path)?;
        let below = std::mem::take(&mut self.count);
        Ok((
            value,
            TreeSize::new(1 + below.nodes, below.leaves),
            below.hits,
        ))
    }
}
