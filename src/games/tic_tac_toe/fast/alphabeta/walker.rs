//! Alpha-beta on one thread, as negamax with a memo.

use std::cmp::Reverse;
use std::sync::Arc;

use super::subproblem::{Subproblem, Walked};
use crate::base::{Pacer, RecentCache, SharedMemo, Stop, Watch};
use crate::fast::{MachineRater, SearchConfig, Wins};
use crate::games::tic_tac_toe::fast::minimax::FastMinimax;
use crate::games::tic_tac_toe::{Cell, Position, Rules, WIN};
use crate::search::Order;
use crate::strength::Score;

/// Shallower subtrees are quicker to walk than to look up.
const CACHED_FROM_DEPTH: u32 = 3;

/// A shallower subtree is mostly met again soon or never, and walking it costs less than a look-up in main memory.
/// So those go in a small cache, and only the deeper ones in the large memo.
const SHARED_FROM_DEPTH: u32 = 6;

const MEMO_MEBIBYTES: usize = 256;

pub(super) struct Walker<R: MachineRater<Position>> {
    pub rules: Rules,
    pub config: SearchConfig,
    rater: R,
    /// Knows the true values, which the `best` and `worst` orders need.
    pub minimax: FastMinimax<R>,
    watch: Watch,
    pacer: Pacer,
    /// Running counts. A subtree's are the difference between before and after.
    /// They grow by less than 2^32 at a step, so no run lasts long enough to overflow them.
    inner_nodes: u128,
    leaves: u128,
    cache: RecentCache<Subproblem<R::Score>, Walked<R::Score, u32>>,
    memo: Arc<DeepSubtrees<R::Score>>,
}

type DeepSubtrees<S> = SharedMemo<Subproblem<S>, Walked<S, u32>>;

impl<R: MachineRater<Position>> Walker<R> {
    pub(super) fn new(rules: Rules, config: SearchConfig, rater: R, watch: &Watch) -> Self {
        Self {
            rules,
            config,
            minimax: FastMinimax::new(rules, config.side, rater.clone(), watch),
            rater,
            watch: watch.clone(),
            pacer: watch.pacer(),
            inner_nodes: 0,
            leaves: 0,
            cache: RecentCache::new(),
            memo: Arc::new(SharedMemo::new(MEMO_MEBIBYTES)),
        }
    }

    /// A walker for another thread, which shares this one's memo.
    pub(super) fn helper(&self) -> Self {
        Self {
            memo: Arc::clone(&self.memo),
            ..Self::new(self.rules, self.config, self.rater.clone(), &self.watch)
        }
    }

    pub(super) fn walk(&mut self, problem: Subproblem<R::Score>) -> Result<Walked<R::Score>, Stop> {
        self.inner_nodes = 0;
        self.leaves = 0;
        let value = self.negamax(problem)?;
        Ok(Walked {
            value,
            inner_nodes: self.inner_nodes,
            leaves: self.leaves,
        })
    }

    /// The legal moves in the order to try them.
    pub(super) fn ordered(&mut self, position: &Position, depth: u32) -> Result<Vec<Cell>, Stop> {
        let moves = self.rules.legal(position);
        let mut cells: Vec<Cell> = moves.iter().collect();
        match self.config.order {
            Order::Reading => {}
            Order::Reverse => cells.reverse(),
            Order::Centre => cells = self.rules.geometry().by_centrality(moves).collect(),
            Order::Best | Order::Worst => {
                let mut valued = Vec::new();
                for cell in cells {
                    let value = -self.minimax.for_mover(&position.after(cell), depth - 1)?;
                    valued.push((cell, value));
                }
                if self.config.order == Order::Best {
                    valued.sort_by_key(|&(_, value)| Reverse(value));
                } else {
                    valued.sort_by_key(|&(_, value)| value);
                }
                cells = valued.into_iter().map(|(cell, _)| cell).collect();
            }
        }
        Ok(cells)
    }

    #[inline(always)]
    pub(super) fn recall(&self, problem: &Subproblem<R::Score>) -> Option<Walked<R::Score, u32>> {
        if problem.depth() < SHARED_FROM_DEPTH {
            self.cache.get(problem).copied()
        } else {
            self.memo.get(problem)
        }
    }

    #[inline(always)]
    pub(super) fn remember(&mut self, problem: Subproblem<R::Score>, walked: Walked<R::Score>) {
        let Some(walked) = walked.compact() else {
            return;
        };
        if problem.depth() < SHARED_FROM_DEPTH {
            self.cache.insert(problem, walked);
        } else {
            self.memo.insert(problem, walked);
        }
    }

    /// The value for the side to move. It adds the nodes that it visits to the running counts.
    #[inline(always)]
    fn negamax(&mut self, problem: Subproblem<R::Score>) -> Result<R::Score, Stop> {
        let position = problem.position();
        if problem.depth() == 0 || self.rules.is_won(&position) {
            self.leaves += 1;
            return Ok(self.leaf(&position));
        }
        match problem.depth() {
            1 if self.config.order == Order::Reading => Ok(self.last_ply(&position, problem.beta)),
            ..CACHED_FROM_DEPTH => self.expand(problem),
            _ => self.recall_or_expand(problem),
        }
    }

    #[inline(always)]
    fn leaf(&self, position: &Position) -> R::Score {
        if self.config.wins == Wins::SoonerIsBetter && self.rules.is_won(position) {
            return -self.win_with_bonus(position);
        }
        let score = self.rater.rate(position);
        if position.turn() == self.config.side {
            score
        } else {
            -score
        }
    }

    #[cold]
    fn win_with_bonus(&self, position: &Position) -> R::Score {
        let bonus = self.rules.empty(position).len() as i32;
        self.rater.to_score(&(WIN + bonus).into())
    }

    /// Most nodes are here, so this loop has nothing in it but the leaves.
    #[inline(always)]
    fn last_ply(&mut self, position: &Position, beta: R::Score) -> R::Score {
        let mut best = -R::Score::INFINITY;
        let mut leaves = 0_u32;
        for cell in self.rules.empty(position).iter() {
            best = best.max(-self.leaf(&position.after(cell)));
            leaves += 1;
            if self.config.cutoff.cuts(&best, &beta) {
                break;
            }
        }
        self.inner_nodes += 1;
        self.leaves += u128::from(leaves);
        best
    }

    #[inline(never)]
    fn recall_or_expand(&mut self, problem: Subproblem<R::Score>) -> Result<R::Score, Stop> {
        if let Some(known) = self.recall(&problem) {
            self.inner_nodes += u128::from(known.inner_nodes);
            self.leaves += u128::from(known.leaves);
            return Ok(known.value);
        }
        let inner_nodes_before = self.inner_nodes;
        let leaves_before = self.leaves;
        let value = self.expand(problem)?;
        let walked = Walked {
            value,
            inner_nodes: self.inner_nodes - inner_nodes_before,
            leaves: self.leaves - leaves_before,
        };
        self.remember(problem, walked);
        Ok(value)
    }

    #[inline(never)]
    fn expand(&mut self, problem: Subproblem<R::Score>) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        self.inner_nodes += 1;
        let position = problem.position();
        // Reading order needs no list of the moves.
        if self.config.order == Order::Reading {
            return self.best_of(self.rules.empty(&position).iter(), problem);
        }
        let moves = self.ordered(&position, problem.depth())?;
        self.best_of(moves.into_iter(), problem)
    }

    #[inline(always)]
    fn best_of(
        &mut self,
        moves: impl Iterator<Item = Cell>,
        problem: Subproblem<R::Score>,
    ) -> Result<R::Score, Stop> {
        let mut best = -R::Score::INFINITY;
        for cell in moves {
            let value = -self.negamax(problem.after(cell, best))?;
            best = best.max(value);
            if self.config.cutoff.cuts(&best, &problem.beta) {
                break;
            }
        }
        Ok(best)
    }
}
