//! What lets an explorer run the same search again and again, with more nodes open each time.
//! It needs each closed node's value at once, and the count of nodes only much later.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::base::{Stop, Value};
use crate::fast::FastSearch;
use crate::games::State;
use crate::player::{Player, RunCounter};
use crate::search::{Algorithm, Cutoff, Limit, Side, TreeSize, Window};

/// When there are this many closed nodes, all are forgotten.
const MAX_KEPT: usize = 100_000;
/// Where few leaves equal the limit of a bound, walking the tree is quicker after all.
const MAX_NODES: u32 = 5_000;

/// The value and the size of each closed node so far, by its position, the depth left and the window.
/// It is of no use with a table, where what happens below a node depends on all that came before.
#[derive(Default)]
pub(super) struct ClosedNodes(FxHashMap<(State, u32, Window), (Value, TreeSize)>);

impl ClosedNodes {
    /// Searches below a node only once, and counts what is there only if it must.
    pub(super) fn value(
        &mut self,
        counter: &mut RunCounter<'_>,
        state: &State,
        depth: u32,
        window: &Window,
    ) -> Result<Value, Stop> {
        if self.0.len() >= MAX_KEPT {
            self.0.clear();
        }
        let (value, size) = match self.0.entry((state.clone(), depth, window.clone())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(match uncounted(counter, state, depth, window)? {
                Some(value) => (value, TreeSize::default()),
                None => counter.search_unseen(state, depth, window)?,
            }),
        };
        counter.size += size;
        Ok(value.clone())
    }
}

/// What the search hands back from a node, where that is quicker to find than the nodes it visits.
fn uncounted(
    counter: &mut RunCounter<'_>,
    state: &State,
    depth: u32,
    window: &Window,
) -> Result<Option<Value>, Stop> {
    let player = counter.engine.player();
    if player.deepens(state) || state.is_written_tree() || state.has_chance() {
        return Ok(None);
    }
    let Player {
        algorithm, cutoff, ..
    } = *player;
    let is_plain = cutoff == Cutoff::Equal && player.quiescence_in(state).is_none();
    let side = counter.run.side;
    let search = counter.engine.fast_search(state, side);
    match algorithm {
        Algorithm::Minimax => search.minimax(state, depth).map(Some),
        Algorithm::Expectimax => search.expectimax(state, depth).map(Some),
        Algorithm::AlphaBeta if is_plain => fail_soft_value(search, side, state, depth, window),
        _ => Ok(None),
    }
}

/// What alpha-beta hands back from a node, found without walking its tree.
///
/// Inside the window, that is the minimax value. Outside it, it is a bound. Say that the node is
/// worth at most alpha. Then at each MAX node below, alpha-beta tries every move and hands back the
/// greatest bound. At each MIN node it hands back the bound of the first move that is worth at most
/// alpha. So the moves that MIN tries in vain play no part, and the first bound that equals alpha
/// settles it. A node that is worth at least beta is the same with the sides changed.
///
/// `search` counts for `max` and cuts on equality, and the game has no chance.
/// `None` if it would take too long.
fn fail_soft_value(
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
