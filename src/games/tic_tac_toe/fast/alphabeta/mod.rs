//! The textbook's alpha-beta with a memo. What it does below a node depends only on the position, the depth and
//! the window, so a subtree that is met again adds the same count without being walked again.

mod parallel;
mod subproblem;
#[cfg(test)]
mod tests;
mod walker;

use self::subproblem::{Subproblem, Walked};
use self::walker::Walker;
use super::minimax::FastMinimax;
use crate::base::{Stop, Watch};
use crate::fast::{MachineRater, SearchConfig, Wins};
use crate::games::tic_tac_toe::{Cell, Position, Rules};
use crate::search::{Order, TreeSize};

/// A tree with fewer sequences of moves than this is walked in milliseconds, and is left to one thread.
const PARALLEL_FROM_SEQUENCES: f64 = 1e10;

/// How far below the root the threads' tasks start. That gives enough of them to share out evenly.
const PLANNED_PLIES: u32 = 3;

pub(super) struct FastAlphaBeta<R: MachineRater<Position>> {
    rules: Rules,
    config: SearchConfig,
    /// At least one. The first also works alone, and the others are made when a search needs them.
    walkers: Vec<Walker<R>>,
}

impl<R: MachineRater<Position>> FastAlphaBeta<R> {
    pub(super) fn new(rules: Rules, config: SearchConfig, rater: R, watch: &Watch) -> Self {
        Self {
            rules,
            config,
            walkers: vec![Walker::new(rules, config, rater, watch)],
        }
    }

    /// The fast minimax, whose table this search fills too.
    pub(super) fn minimax(&mut self) -> &mut FastMinimax<R> {
        &mut self.walkers[0].minimax
    }

    /// The legal moves in the order to try them.
    pub(super) fn ordered(&mut self, position: &Position, depth: u32) -> Result<Vec<Cell>, Stop> {
        self.walkers[0].ordered(position, depth)
    }

    /// The value and the size of the tree. The value and the window are for the side that the search counts for.
    pub(super) fn run(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: R::Score,
        beta: R::Score,
    ) -> Result<(R::Score, TreeSize), Stop> {
        let depth = depth.min(self.rules.empty(position).len());
        let is_max = position.turn() == self.config.side;
        let problem = if is_max {
            Subproblem::new(position, depth, alpha, beta)
        } else {
            Subproblem::new(position, depth, -beta, -alpha)
        };
        let Walked {
            value,
            inner_nodes,
            leaves,
        } = self.walk(problem)?;
        let value = if is_max { value } else { -value };
        Ok((value, TreeSize::new(inner_nodes + leaves, leaves)))
    }

    fn walk(&mut self, problem: Subproblem<R::Score>) -> Result<Walked<R::Score>, Stop> {
        if !self.gains_from_threads(&problem) {
            return self.walkers[0].walk(problem);
        }
        while self.walkers.len() < rayon::current_num_threads() {
            self.walkers.push(self.walkers[0].helper());
        }
        parallel::walk(&mut self.walkers, problem, PLANNED_PLIES)
    }

    fn gains_from_threads(&self, problem: &Subproblem<R::Score>) -> bool {
        let empty = self.rules.empty(&problem.position()).len();
        let sequences: f64 = (0..problem.depth())
            .map(|ply| f64::from(empty - ply))
            .product();
        // These orders spend their time in minimax, whose large table each thread would fill for itself.
        let sorts_by_value = matches!(self.config.order, Order::Best | Order::Worst);
        // The plan takes its values from minimax, which gives no bonus for a quick win.
        let can_plan = self.config.wins == Wins::Alike;
        sequences >= PARALLEL_FROM_SEQUENCES
            && !sorts_by_value
            && can_plan
            && rayon::current_num_threads() > 1
    }
}
