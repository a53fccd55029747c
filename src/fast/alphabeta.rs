//! The textbook's alpha-beta, with its exact count of nodes.
//!
//! What it does below a node depends only on the position, the depth and the window. So a subtree
//! that is met again adds the same count without being walked again.

use super::minimax::GeneralMinimax;
use super::node::{Searchable, node_value, star1};
use super::questions::{SearchConfig, Wins};
use super::rater::Rater;
use crate::base::{Memo, Pacer, RecentCache, Stop, Value, Watch};
use crate::game::Move;
use crate::search::{NodeCount, Order, Side, TreeSize};
use crate::strength::Score;

/// Smaller subtrees are quicker to walk than to look up.
const KEPT_FROM_DEPTH: u32 = 4;

/// A position, its depth, and alpha and beta.
type SubtreeKey<G, S> = (G, u32, [S; 2]);

pub(super) struct GeneralAlphaBeta<G: Searchable, R: Rater<G>> {
    config: SearchConfig,
    rater: R,
    /// Knows the true values, which the `best` and `worst` orders need.
    pub minimax: GeneralMinimax<G, R>,
    pacer: Pacer,
    subtrees: Memo<SubtreeKey<G, R::Score>, (R::Score, TreeSize)>,
    /// Neighbouring subtrees share many leaves, reached by the same moves in another order.
    ratings: RecentCache<G, R::Score>,
}

/// The nodes below one node: those walked one by one, and the whole subtrees that were looked up.
#[derive(Default)]
struct Visits {
    inner: u64,
    leaves: u64,
    by_quiescence: NodeCount,
    subtrees: TreeSize,
}

impl<G: Searchable, R: Rater<G>> GeneralAlphaBeta<G, R> {
    pub(super) fn new(config: SearchConfig, rater: R, watch: &Watch) -> Self {
        Self {
            config,
            minimax: GeneralMinimax::new(config, rater.clone(), watch),
            rater,
            pacer: watch.pacer(),
            subtrees: Memo::new(64),
            ratings: RecentCache::new(),
        }
    }

    pub(super) fn run(
        &mut self,
        state: &G,
        depth: u32,
        window: [R::Score; 2],
    ) -> Result<(R::Score, TreeSize), Stop> {
        let mut visits = Visits::default();
        let value = self.visit(state, depth, window, &mut visits)?;
        Ok((value, visits.total()))
    }

    #[inline(always)]
    fn visit(
        &mut self,
        state: &G,
        depth: u32,
        window: [R::Score; 2],
        visits: &mut Visits,
    ) -> Result<R::Score, Stop> {
        if depth == 0
            && let Some(quiescence) = &mut self.minimax.quiescence
        {
            return quiescence.value(state, window, Some(&mut visits.by_quiescence));
        }
        if depth == 0 || state.is_over() {
            visits.leaves += 1;
            return Ok(self.leaf(state, depth));
        }
        if depth < KEPT_FROM_DEPTH {
            return self.expand(state, depth, window, visits);
        }
        self.look_up_or_expand(state, depth, window, visits)
    }

    #[inline(always)]
    fn leaf(&mut self, state: &G, depth: u32) -> R::Score {
        if self.config.wins == Wins::SoonerIsBetter
            && let Some(for_x) = state.outcome()
            && let Some(winner) = Side::ahead(&for_x)
        {
            let for_x = for_x + winner.view(Value::whole(depth));
            return self.rater.to_score(&self.config.side.view(for_x));
        }
        if !self.rater.is_costly() {
            return self.rater.rate(state);
        }
        if let Some(rating) = self.ratings.get(state) {
            return rating.clone();
        }
        let rating = self.rater.rate(state);
        self.ratings.insert(state.clone(), rating.clone());
        rating
    }

    fn look_up_or_expand(
        &mut self,
        state: &G,
        depth: u32,
        window: [R::Score; 2],
        visits: &mut Visits,
    ) -> Result<R::Score, Stop> {
        // Depth past the end of the game changes nothing, unless a win's value counts it.
        let depth = match self.config.wins {
            Wins::Alike => depth.min(state.plies_left()),
            Wins::SoonerIsBetter => depth,
        };
        let key = (state.clone(), depth, window.clone());
        if let Some((value, size)) = self.subtrees.get(&key) {
            visits.subtrees += size;
            return Ok(value.clone());
        }
        let mut below = Visits::default();
        let value = self.expand(state, depth, window, &mut below)?;
        let size = below.total();
        visits.subtrees += &size;
        let heap_bytes = TreeSize::HEAP_BYTES + value.heap_bytes();
        self.subtrees
            .insert_owning(key, (value.clone(), size), heap_bytes);
        Ok(value)
    }

    fn expand(
        &mut self,
        state: &G,
        depth: u32,
        window: [R::Score; 2],
        visits: &mut Visits,
    ) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        visits.inner += 1;
        if self.config.order == Order::Reading {
            return self.visit_children(state, state.moves(), depth, window, visits);
        }
        let moves = self.minimax.ordered(state, self.config.order, depth)?;
        self.visit_children(state, moves.into_iter(), depth, window, visits)
    }

    fn visit_children(
        &mut self,
        state: &G,
        moves: impl Iterator<Item = Move>,
        depth: u32,
        window: [R::Score; 2],
        visits: &mut Visits,
    ) -> Result<R::Score, Stop> {
        let SearchConfig { side, cutoff, .. } = self.config;
        let bounds = self.rater.bounds_at(state);
        let visit = |choice, window| self.visit(&state.after(choice), depth - 1, window, visits);
        match bounds {
            Some(bounds) => star1(state, moves, bounds, cutoff, window, visit),
            None => node_value(state, moves, side, Some(cutoff), window, visit),
        }
    }
}

impl Visits {
    fn total(self) -> TreeSize {
        let mut total = self.subtrees;
        total.nodes += self.inner + self.leaves + self.by_quiescence.nodes;
        total.leaves += self.leaves + self.by_quiescence.leaves;
        total
    }
}
