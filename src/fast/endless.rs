//! Perfect play in a game that can go in circles, where play that never ends is worth 0.
//!
//! A search to the end would never return. So this lists the positions that play can reach, gives each unfinished one
//! the value 0, and backs the values up until none changes. A forced win spreads back from the end, a ply at a time.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::node::{Searchable, weighted_mean};
use crate::base::words::grouped;
use crate::base::{Pacer, Stop, Value, Watch};
use crate::game::{MAX_PLIES, Move, Turn};
use crate::search::Side;

const MAX_POSITIONS: usize = 1_000_000;
/// Each chance node on the way takes some of the stack.
const MAX_CHANCE_NODES_IN_A_LINE: usize = 200;

pub(super) struct EndlessValues<G> {
    /// For X.
    known: FxHashMap<G, Value>,
    /// The chance nodes on the way to the position that is being solved.
    waiting: Vec<G>,
    pacer: Pacer,
}

/// A position at which a side chooses, and where its moves lead. Positions are known by their place in a list.
struct Fork {
    position: usize,
    side: Side,
    children: Vec<usize>,
}

impl<G: Searchable> EndlessValues<G> {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            known: FxHashMap::default(),
            waiting: Vec::new(),
            pacer: watch.pacer(),
        }
    }

    /// What a position is worth to X.
    pub(super) fn value(&mut self, state: &G) -> Result<Value, Stop> {
        if let Some(value) = self.known.get(state) {
            return Ok(value.clone());
        }
        match state.whose_turn() {
            Turn::Over(for_x) => Ok(for_x),
            Turn::Chance => self.solve_chance(state),
            Turn::Side(_) => self.solve_choices(state),
        }
    }

    fn solve_chance(&mut self, state: &G) -> Result<Value, Stop> {
        if self.waiting.contains(state) {
            return Err(Stop::TooLarge(
                "Play can go in a circle through a move of chance, and the solver cannot value that. \
                 Search to a depth instead, as with `set depth 6; show tree`."
                    .into(),
            ));
        }
        if self.waiting.len() == MAX_CHANCE_NODES_IN_A_LINE {
            return Err(too_large());
        }
        self.waiting.push(state.clone());
        let probabilities = state.probabilities().unwrap_or_default();
        let value_of = |choice: Move| self.value(&state.after(choice));
        let mean = weighted_mean(state, state.moves(), &probabilities, value_of);
        self.waiting.pop();
        let mean = mean?;
        self.known.insert(state.clone(), mean.clone());
        Ok(mean)
    }

    /// Solves all that can be reached from `start` before chance moves.
    fn solve_choices(&mut self, start: &G) -> Result<Value, Stop> {
        let mut positions = IndexSet::with_hasher(FxBuildHasher);
        positions.insert(start.clone());
        let mut values = Vec::new();
        let mut forks = Vec::new();
        while let Some(state) = positions.get_index(values.len()).cloned() {
            self.pacer.step()?;
            if self.known.len() + positions.len() > MAX_POSITIONS {
                return Err(too_large());
            }
            match state.whose_turn() {
                Turn::Side(side) if !self.known.contains_key(&state) => {
                    let place = |choice: Move| positions.insert_full(state.after(choice)).0;
                    forks.push(Fork {
                        position: values.len(),
                        side,
                        children: state.moves().map(place).collect(),
                    });
                    values.push(Value::default());
                }
                _ => values.push(self.value(&state)?),
            }
        }
        while self.back_up(&forks, &mut values)? {}
        let value = values[0].clone();
        self.known.extend(positions.into_iter().zip(values));
        Ok(value)
    }

    /// Gives each fork the value of its best child, and says whether that changed any.
    fn back_up(&mut self, forks: &[Fork], values: &mut [Value]) -> Result<bool, Stop> {
        let mut has_changed = false;
        // Later positions are nearer the end, so their values are right sooner.
        for fork in forks.iter().rev() {
            self.pacer.step()?;
            let children = fork.children.iter().map(|&child| &values[child]);
            let best = match fork.side {
                Side::X => children.max(),
                Side::O => children.min(),
            };
            let best = best.cloned().unwrap_or_default();
            has_changed |= best != values[fork.position];
            values[fork.position] = best;
        }
        Ok(has_changed)
    }
}

/// Fails with [`Stop::Endless`] unless every line of play from here ends.
pub(crate) fn check_for_circles<G: Searchable>(start: &G, watch: &Watch) -> Result<(), Stop> {
    start.prepare_for_all_within(MAX_PLIES);
    follow_every_line(
        start,
        MAX_PLIES,
        &mut FxHashSet::default(),
        &mut watch.pacer(),
    )
}

/// A line that goes round a circle soon uses up its plies.
fn follow_every_line<G: Searchable>(
    state: &G,
    plies: u32,
    known_to_end: &mut FxHashSet<G>,
    pacer: &mut Pacer,
) -> Result<(), Stop> {
    if state.is_over() || known_to_end.contains(state) {
        return Ok(());
    }
    if plies == 0 {
        return Err(Stop::Endless);
    }
    pacer.step()?;
    for choice in state.moves() {
        follow_every_line(&state.after(choice), plies - 1, known_to_end, pacer)?;
    }
    known_to_end.insert(state.clone());
    Ok(())
}

fn too_large() -> Stop {
    Stop::TooLarge(format!(
        "Play can go in circles here, so the solver must list every position, and there are more than {} \
         or the games are too long. Play some moves first, or search to a depth.",
        grouped(MAX_POSITIONS)
    ))
}
