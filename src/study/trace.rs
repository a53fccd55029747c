//! A plain search, step by step.

use crate::base::words::grouped;
use crate::base::{Stop, Value, Watch};
use crate::games::{AnyGame, Move, State};
use crate::player::{Algorithm, Engine, MAX_ROWS, Player, SearchAction, SearchStep};
use crate::search::{Frontier, Pass, Search, average_by_frontier};

/// How many of the container's sequences each step keeps, to show.
const GLIMPSE: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub state: State,
    pub player: Player,
    pub best: Option<Move>,
    pub value: Option<Value>,
    pub steps: Steps,
}

#[derive(Clone, Debug)]
pub(crate) enum Steps {
    Recursive(Vec<SearchStep>),
    /// Of `average` with a queue or a stack.
    Looped(Vec<Turn>),
}

/// One turn of the loop that empties the container.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    /// The sequence taken out.
    pub moves: Vec<Move>,
    /// Its strength if it was complete. If not, its successors were put in.
    pub rated: Option<Value>,
    /// The container afterwards: its size, and the sequences that will be taken first.
    pub size: usize,
    pub next: Vec<Vec<Move>>,
}

impl Steps {
    /// The values looked at, in order.
    pub(crate) fn leaves(&self) -> Vec<&Value> {
        match self {
            Self::Recursive(steps) => steps
                .iter()
                .filter_map(|step| {
                    if let SearchAction::Leaf(value) = &step.action {
                        Some(value)
                    } else {
                        None
                    }
                })
                .collect(),
            Self::Looped(turns) => turns
                .iter()
                .filter_map(|turn| turn.rated.as_ref())
                .collect(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Recursive(steps) => steps.len(),
            Self::Looped(turns) => turns.len(),
        }
    }

    pub(crate) fn nodes(&self) -> usize {
        match self {
            Self::Recursive(steps) => steps
                .iter()
                .filter(|step| matches!(step.action, SearchAction::Enter | SearchAction::Leaf(_)))
                .count(),
            Self::Looped(turns) => turns.len(),
        }
    }

    /// Where stepping over a subtree leads: to the return from the node that step `at` is in.
    pub(crate) fn over(&self, at: usize) -> usize {
        let Self::Recursive(steps) = self else {
            return at + 1;
        };
        // From a node that is already left, the subtree to step over is the next one.
        let start = (at..steps.len())
            .find(|&index| index > at || matches!(steps[at].action, SearchAction::Enter))
            .unwrap_or(at);
        let leaves = |step: &SearchStep| {
            matches!(step.action, SearchAction::Return(_)) && step.path == steps[start].path
        };
        let entered = matches!(steps[start].action, SearchAction::Enter);
        (start..steps.len())
            .find(|&index| !entered || leaves(&steps[index]))
            .unwrap_or(start)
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
            Self::Recursive(_) => None,
            Self::Looped(turns) => turns.iter().map(|turn| turn.size).max(),
        }
    }
}

/// The player's search must be one that [looks ahead](Algorithm::looks_ahead).
pub(crate) fn trace(
    state: &State,
    player: &Player,
    seed: u64,
    watch: &Watch,
) -> Result<Trace, Stop> {
    let (mut engine, depth) = (Engine::new(player.clone(), watch), player.plies(state));
    // Fewer levels are no way out of a trace.
    let too_long = |stop: Stop| match stop {
        Stop::TooLarge(_) => Stop::TooLarge(format!(
            "That trace has more than {} rows. Lower the depth, as with `set depth 2`, or trace a later position.",
            grouped(MAX_ROWS)
        )),
        stop => stop,
    };
    let looped = player.algorithm == Algorithm::Average && player.frontier != Frontier::Recursion;
    if looped {
        engine.check_queue(state, depth)?;
    }
    engine
        .check_size(state, state.viewpoint(), depth, MAX_ROWS)
        .map_err(too_long)?;
    let steps = if looped {
        Steps::Looped(turns(state, player, watch)?)
    } else {
        Steps::Recursive(engine.record(state, &|_| true).map_err(too_long)?.0)
    };
    let best = engine.choose(state, seed)?;
    let value = best.map_or(Ok(None), |best| engine.value_of(state, best, seed))?;
    Ok(Trace {
        state: state.clone(),
        player: player.clone(),
        best,
        value,
        steps,
    })
}

fn turns(state: &State, player: &Player, watch: &Watch) -> Result<Vec<Turn>, Stop> {
    let (evaluator, side, mut sorter) = (
        state.formula(&player.strength),
        state.viewpoint(),
        Engine::new(player.clone(), watch),
    );
    let mut search = Search::new(&AnyGame, side, &evaluator)
        .order(|state, depth, moves| sorter.sort(state, side, depth, moves));
    let (mut turns, mut pacer) = (Vec::new(), watch.pacer());
    average_by_frontier(
        &mut search,
        state,
        player.plies(state),
        player.frontier,
        |Pass {
             taken,
             rated,
             container,
         }| {
            let waiting = container.iter().map(|sequence| &sequence.moves);
            let next = match player.frontier {
                Frontier::Queue => waiting.take(GLIMPSE).cloned().collect(),
                _ => waiting.rev().take(GLIMPSE).cloned().collect(),
            };
            turns.push(Turn {
                moves: taken.moves.clone(),
                rated: rated.cloned(),
                size: container.len(),
                next,
            });
            pacer.step()
        },
    )?;
    Ok(turns)
}
