//! A plain search, step by step.

use num_bigint::BigUint;

use super::playouts::{PlayoutStep, playout_steps};
use crate::base::words::grouped;
use crate::base::{Stop, Value, Watch};
use crate::explain::{
    MAX_ROWS, SearchAction, SearchStep, check_size, every_step, max_n_steps, too_many_rows,
};
use crate::game::Move;
use crate::games::{AnyGame, State};
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Frontier, Iteration, Pass, Search, average_by_frontier};

/// How many of the container's sequences each step keeps, to show.
const SEQUENCES_SHOWN: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub state: State,
    pub player: Player,
    pub best: Option<Move>,
    pub value: Option<Value>,
    /// The plies that the search looked ahead.
    pub depth: u32,
    /// Empty unless the player deepens. If it does, the steps are the last pass's.
    pub passes: Vec<Pass<Move>>,
    pub steps: Steps,
}

#[derive(Clone, Debug)]
pub(crate) enum Steps {
    Recursive(Vec<SearchStep>),
    /// Of `average` with a queue or a stack.
    Looped(Vec<LoopStep>),
    /// Of `mcts`.
    Playouts(Vec<PlayoutStep>),
}

/// One iteration of the loop that empties the container.
#[derive(Clone, Debug)]
pub(crate) struct LoopStep {
    /// The sequence taken out.
    pub moves: Vec<Move>,
    /// Its strength if it was complete. If not, its successors were put in.
    pub rated: Option<Value>,
    /// The container afterwards: its size, and the sequences that will be taken first.
    pub size: usize,
    pub next: Vec<Vec<Move>>,
}

impl Trace {
    /// The nodes of all the passes together. `mcts` has no such count.
    pub(crate) fn nodes(&self) -> Option<BigUint> {
        if self.passes.is_empty() {
            return self.steps.nodes().map(BigUint::from);
        }
        Some(self.passes.iter().map(|pass| &pass.size.nodes).sum())
    }

    /// The hits of all the passes together, if there is a table.
    pub(crate) fn hits(&self) -> Option<u64> {
        if !self.player.uses_table(&self.state) {
            return None;
        }
        if self.passes.is_empty() {
            return Some(self.steps.hits());
        }
        Some(self.passes.iter().map(|pass| pass.hits).sum())
    }
}

impl Steps {
    /// The values looked at, in order.
    pub(crate) fn leaves(&self) -> Vec<&Value> {
        match self {
            Self::Recursive(steps) => steps.iter().filter_map(SearchStep::leaf_value).collect(),
            Self::Looped(iterations) => iterations
                .iter()
                .filter_map(|iteration| iteration.rated.as_ref())
                .collect(),
            Self::Playouts(_) => Vec::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Recursive(steps) => steps.len(),
            Self::Looped(iterations) => iterations.len(),
            Self::Playouts(steps) => steps.len(),
        }
    }

    pub(crate) fn nodes(&self) -> Option<usize> {
        let enters = |step: &&SearchStep| {
            matches!(
                step.action,
                SearchAction::Enter | SearchAction::Leaf(_) | SearchAction::Hit(..)
            )
        };
        match self {
            Self::Recursive(steps) => Some(steps.iter().filter(enters).count()),
            Self::Looped(iterations) => Some(iterations.len()),
            Self::Playouts(_) => None,
        }
    }

    pub(crate) fn hits(&self) -> u64 {
        let Self::Recursive(steps) = self else {
            return 0;
        };
        let is_hit = |step: &&SearchStep| matches!(step.action, SearchAction::Hit(..));
        steps.iter().filter(is_hit).count() as u64
    }

    /// The moves from the root to the node at which a step happens.
    pub(crate) fn path(&self, index: usize) -> &[Move] {
        match self {
            Self::Recursive(steps) => &steps[index].path,
            Self::Looped(iterations) => &iterations[index].moves,
            Self::Playouts(steps) => &steps[index].path,
        }
    }

    /// Where stepping over a subtree leads: to the return from the node that step `at` is in, or to the next playout.
    pub(crate) fn over(&self, at: usize) -> usize {
        if let Self::Playouts(steps) = self {
            let next = (at + 1..steps.len()).find(|&index| steps[index].is_first());
            return next.unwrap_or(steps.len());
        }
        let Self::Recursive(steps) = self else {
            return at + 1;
        };
        let is_entering = |index: usize| matches!(steps[index].action, SearchAction::Enter);
        // From a node that is already left, the subtree to step over is the next one.
        let start = if is_entering(at) {
            at
        } else {
            (at + 1).min(steps.len() - 1)
        };
        if !is_entering(start) {
            return start;
        }
        let is_its_return = |step: &SearchStep| {
            matches!(step.action, SearchAction::Return(_)) && step.path == steps[start].path
        };
        let distance = steps[start..].iter().position(is_its_return);
        start + distance.unwrap_or(0)
    }

    pub(crate) fn next_cut(&self, at: usize) -> Option<usize> {
        let Self::Recursive(steps) = self else {
            return None;
        };
        (at + 1..steps.len()).find(|&index| matches!(steps[index].action, SearchAction::Cut(_)))
    }

    /// The most sequences that the container held.
    pub(crate) fn peak(&self) -> Option<usize> {
        match self {
            Self::Recursive(_) | Self::Playouts(_) => None,
            Self::Looped(iterations) => iterations.iter().map(|iteration| iteration.size).max(),
        }
    }
}

/// The player's search must be one that [has a trace](Algorithm::has_trace).
pub(crate) fn trace(
    state: &State,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> Result<Trace, Stop> {
    if player.uses_max_n(state) {
        return Ok(Trace {
            state: state.clone(),
            player: player.using(Algorithm::Minimax),
            best: state.move_by_utilities(),
            value: None,
            depth: state.plies_left(),
            passes: Vec::new(),
            steps: Steps::Recursive(max_n_steps(state)),
        });
    }
    let mut engine = Engine::new(player.clone(), watch);
    let passes = engine.passes(state)?;
    let depth = passes.last().map_or(player.plies(state), |last| last.depth);
    let steps = match player.algorithm {
        Algorithm::Mcts => Steps::Playouts(playout_steps(state, &engine, seed)?),
        Algorithm::Average if player.frontier != Frontier::Recursion => {
            engine.check_queue(state, depth)?;
            check_size(&engine, state, state.viewpoint(), depth, MAX_ROWS).map_err(too_long)?;
            Steps::Looped(loop_steps(state, player, depth, watch)?)
        }
        _ => {
            check_size(&engine, state, state.viewpoint(), depth, MAX_ROWS).map_err(too_long)?;
            let steps = every_step(&mut engine, state).map_err(too_long)?;
            Steps::Recursive(steps)
        }
    };
    Ok(Trace {
        state: state.clone(),
        player: player.clone(),
        best: engine.best(state, seed)?,
        value: engine.value(state, seed)?,
        depth,
        passes,
        steps,
    })
}

/// A tree that is too large advises fewer levels, but a trace has no levels to choose.
fn too_long(stop: Stop) -> Stop {
    match stop {
        Stop::TooLarge(_) if stop == too_many_rows(MAX_ROWS) => Stop::TooLarge(format!(
            "That trace has more than {} rows. \
             Lower the depth, as with `set depth 2`, or trace a later position.",
            grouped(MAX_ROWS)
        )),
        stop => stop,
    }
}

fn loop_steps(
    state: &State,
    player: &Player,
    depth: u32,
    watch: &Watch,
) -> Result<Vec<LoopStep>, Stop> {
    let formula = state.formula(&player.strength);
    let side = state.viewpoint();
    let mut sorter = Engine::new(player.clone(), watch);
    let mut search = Search::new(&AnyGame::RULES, side, &formula)
        .order(|state, depth, moves| sorter.sort(state, side, depth, moves));
    let mut iterations = Vec::new();
    let mut pacer = watch.pacer();
    average_by_frontier(&mut search, state, depth, player.frontier, |iteration| {
        iterations.push(LoopStep::of(&iteration, player.frontier));
        iteration.pace(&mut pacer)
    })?;
    Ok(iterations)
}

impl LoopStep {
    fn of(iteration: &Iteration<'_, AnyGame>, frontier: Frontier) -> Self {
        let waiting = iteration.container.iter().map(|sequence| &sequence.moves);
        let next = match frontier {
            Frontier::Queue => waiting.take(SEQUENCES_SHOWN).cloned().collect(),
            _ => waiting.rev().take(SEQUENCES_SHOWN).cloned().collect(),
        };
        Self {
            moves: iteration.taken.moves.clone(),
            rated: iteration.rated.cloned(),
            size: iteration.container.len(),
            next,
        }
    }
}

/// Its nodes by name, as exam questions ask for them.
impl Trace {
    /// The leaves, in the order looked at.
    pub(crate) fn evaluated(&self) -> Vec<String> {
        let is_a_leaf = |&index: &usize| match &self.steps {
            Steps::Recursive(steps) => steps[index].leaf_value().is_some(),
            Steps::Looped(iterations) => iterations[index].rated.is_some(),
            Steps::Playouts(_) => false,
        };
        let name = |index: usize| self.state.name_of_node_at(self.steps.path(index));
        (0..self.steps.len()).filter(is_a_leaf).map(name).collect()
    }

    /// The top node of each branch that is cut, in the order cut.
    pub(crate) fn pruned(&self) -> Vec<String> {
        let Steps::Recursive(steps) = &self.steps else {
            return Vec::new();
        };
        let mut names = Vec::new();
        for step in steps {
            let SearchAction::Cut(skipped) = &step.action else {
                continue;
            };
            for &choice in skipped {
                let path = [&step.path[..], &[choice]].concat();
                names.push(self.state.name_of_node_at(&path));
            }
        }
        names
    }
}
