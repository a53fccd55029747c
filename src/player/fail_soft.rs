//! What alpha-beta hands back from a node, found without walking its tree.
//!
//! Inside the window, that is the minimax value. Outside it, it is a bound. Say that the node is
//! worth at most alpha. Then at each MAX node below, alpha-beta tries every move and hands back the
//! greatest bound. At each MIN node it hands back the bound of the first move that is worth at most
//! alpha. So the moves that MIN tries in vain play no part, and the first bound that equals alpha
//! settles it. A node that is worth at least beta is the same with the sides changed.

use crate::base::{Stop, Value};
use crate::fast::FastSearch;
use crate::games::State;
use crate::search::{Limit, Side, Window};

/// Where few leaves equal the limit, walking the tree is quicker after all.
const MAX_NODES: u32 = 5_000;

/// `search` counts for `max` and cuts on equality, and the game has no chance.
/// `None` if it would take too long.
pub(super) fn fail_soft_value(
    search: &mut dyn FastSearch<State>,
    max: Side,
    state: &State,
    depth: u32,
    window: &Window,
) -> Result<Option<Value>, Stop> {
    let value = search.minimax(state, depth)?;
    let (limit, failing) = match (&window.alpha, &window.beta) {
        (Limit::At(alpha), _) if value < *alpha => (alpha, max),
        (_, Limit::At(beta)) if value > *beta => (beta, max.other()),
        _ => return Ok(Some(value)),
    };
    let mut finder = BoundFinder {
        search,
        failing,
        is_upper: failing == max,
        limit,
        nodes: 0,
    };
    finder.bound(state, depth)
}

struct BoundFinder<'a> {
    search: &'a mut dyn FastSearch<State>,
    /// The side that cannot do better than the limit.
    failing: Side,
    /// Whether the limit is alpha. Otherwise it is beta.
    is_upper: bool,
    limit: &'a Value,
    nodes: u32,
}

impl BoundFinder<'_> {
    fn bound(&mut self, state: &State, depth: u32) -> Result<Option<Value>, Stop> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Ok(None);
        }
        if depth == 0 || state.is_over() {
            return self.search.minimax(state, 0).map(Some);
        }
        if state.turn() == self.failing {
            self.best_bound(state, depth)
        } else {
            self.bound_of_first_cut(state, depth)
        }
    }

    fn best_bound(&mut self, state: &State, depth: u32) -> Result<Option<Value>, Stop> {
        let mut best: Option<Value> = None;
        for choice in state.moves() {
            let Some(bound) = self.bound(&state.after(choice), depth - 1)? else {
                return Ok(None);
            };
            if bound == *self.limit {
                return Ok(Some(bound));
            }
            if best
                .as_ref()
                .is_none_or(|best| self.is_better(&bound, best))
            {
                best = Some(bound);
            }
        }
        Ok(best)
    }

    fn bound_of_first_cut(&mut self, state: &State, depth: u32) -> Result<Option<Value>, Stop> {
        for choice in self.search.ordered(state, depth)? {
            let child = state.after(choice);
            let value = self.search.minimax(&child, depth - 1)?;
            // A bound lies between the true value and the limit.
            if value == *self.limit {
                return Ok(Some(value));
            }
            if !self.is_better(&value, self.limit) {
                return self.bound(&child, depth - 1);
            }
        }
        Ok(None)
    }

    /// For the failing side.
    fn is_better(&self, one: &Value, other: &Value) -> bool {
        if self.is_upper {
            one > other
        } else {
            one < other
        }
    }
}
