//! Gives a search as much of the machine as it turns out to need.
//!
//! It starts on one thread, with a small table. If that does not do, it starts again on several, and
//! again with a larger table each time that it fills one. Little is lost, as the table has the proofs.

use std::sync::Arc;

use rayon::prelude::*;

use super::node::SolverNode;
use super::ordering::MoveRater;
use super::score::WinScore;
use super::search::{Abandoned, BusyPositions, MIN_EMPTY_TO_SHARE, NullWindowSearch};
use super::table::{ProofTable, kept_table, larger_than};
use crate::base::{Stop, Watch};
use crate::games::connect4::grid::Grid;

/// About as long as it takes to wake another thread a few times over.
const NODES_ALONE: u64 = 2048;
const MAX_THREADS: usize = 4;

pub(super) struct Workers {
    pub order: MoveRater,
    table: Arc<ProofTable>,
    busy: BusyPositions,
    watch: Watch,
    /// Since the table last grew.
    nodes: u64,
}

/// One thread's answer, and the nodes that it searched.
type ThreadResult = (Result<WinScore, Abandoned>, u64);

impl Workers {
    pub(super) fn new(grid: Grid, watch: &Watch) -> Self {
        Self {
            order: MoveRater::new(grid),
            table: kept_table(grid),
            busy: BusyPositions::new(),
            watch: watch.clone(),
            nodes: 0,
        }
    }

    /// A lower bound of at least `target`, or an upper bound below it.
    /// Which of the two it is never depends on the threads or the table.
    pub(super) fn search(&mut self, node: &SolverNode, target: WinScore) -> Result<WinScore, Stop> {
        let mut attempts = vec![self.attempt(node, target, None, NODES_ALONE)];
        loop {
            self.nodes += attempts.iter().map(|(_, nodes)| nodes).sum::<u64>();
            for (answer, _) in attempts {
                match answer {
                    Ok(score) => return Ok(score),
                    Err(Abandoned::Stopped(stop)) => return Err(stop),
                    Err(Abandoned::OutOfNodes | Abandoned::Overtaken(..)) => {}
                }
            }
            if self.nodes >= self.table.slots() && self.table.can_grow() {
                self.table = larger_than(&self.table);
                self.nodes = 0;
            }
            attempts = self.attempt_together(node, target);
        }
    }

    fn attempt_together(&self, node: &SolverNode, target: WinScore) -> Vec<ThreadResult> {
        let threads = if node.empty_count >= MIN_EMPTY_TO_SHARE {
            rayon::current_num_threads().min(MAX_THREADS)
        } else {
            1
        };
        let max_nodes = if self.table.can_grow() {
            (self.table.slots() - self.nodes) / threads as u64
        } else {
            u64::MAX
        };
        let busy = (threads > 1).then_some(&self.busy);
        let attempt = |_| self.attempt(node, target, busy, max_nodes);
        (0..threads).into_par_iter().map(attempt).collect()
    }

    fn attempt(
        &self,
        node: &SolverNode,
        target: WinScore,
        busy: Option<&BusyPositions>,
        max_nodes: u64,
    ) -> ThreadResult {
        let mut search = NullWindowSearch {
            grid: self.table.grid,
            order: &self.order,
            table: &self.table,
            busy,
            watch: &self.watch,
            max_nodes,
            nodes: 0,
            path: Vec::new(),
        };
        (search.run(node, target), search.nodes)
    }
}
