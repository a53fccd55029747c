//! Wins in which every move is a threat, so that the defender never has a choice.

use super::budget::{Halt, StepBudget};
use super::hypergraph::Hypergraph;
use super::zone::EVERYWHERE;
use crate::games::tic_tac_toe::{Cell, CellSet};

/// The threats that a mark on `cell` would make.
pub(super) fn made_by(graph: &Hypergraph, cell: Cell) -> CellSet {
    graph
        .cells_of(|edge| edge.lacks_exactly(2) & edge.lacks.contains(cell))
        .without(cell)
}

/// A move among `allowed` that makes two threats. Only one of them can be blocked.
pub(super) fn fork(graph: &Hypergraph, allowed: CellSet) -> Option<Cell> {
    let mut once = CellSet::EMPTY;
    let mut twice = CellSet::EMPTY;
    for edge in &graph.edges {
        let lacks = if edge.lacks_exactly(2) {
            edge.lacks
        } else {
            CellSet::EMPTY
        };
        twice |= once & lacks;
        once |= lacks;
    }
    // Two overlapping edges may lack the same two cells, and make just one threat.
    (twice & allowed)
        .iter()
        .find(|&cell| made_by(graph, cell).len() > 1)
}

/// The first move of a run of threats that starts among `starts` and wins within `moves`, which is 2 or more.
/// The attacker is to move, and has no threat yet.
///
/// Each later threat must build on the one before, or be a forced block. That misses some wins, which the
/// full search then finds, and saves trying unrelated threats in every order. No fork is missed.
pub(super) fn sequence(
    attacker: &Hypergraph,
    defender: &Hypergraph,
    starts: CellSet,
    moves: u8,
    budget: &mut StepBudget,
) -> Result<Option<Cell>, Halt> {
    let counter_threats = defender.threats();
    let (allowed, starts) = match counter_threats.len() {
        0 => (EVERYWHERE, starts),
        1 => (counter_threats, counter_threats),
        _ => return Ok(None),
    };
    let fork = fork(attacker, allowed);
    if fork.is_some() || moves == 2 {
        return Ok(fork);
    }
    for cell in (starts & attacker.cells_of(|edge| edge.lacks_exactly(2))).iter() {
        budget.step()?;
        let Some(block) = made_by(attacker, cell).first() else {
            continue;
        };
        let next_starts =
            attacker.cells_of(|edge| edge.lacks_exactly(3) & edge.lacks.contains(cell));
        let attacker = attacker.clone().claimed(cell).blocked(block);
        let defender = defender.clone().blocked(cell).claimed(block);
        if sequence(&attacker, &defender, next_starts, moves - 1, budget)?.is_some() {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}
