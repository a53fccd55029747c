//! Star1 (Ballard, 1983): if all leaves lie between two bounds, alpha-beta can prune at chance nodes too.

use super::{Game, LeafBounds, PartialMean, Search, Window};
use crate::base::{Stop, Value};

/// A chance node's weighted mean, or a bound on it as soon as it is sure to lie outside `window`.
pub(super) fn star1<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    window: &Window,
    bounds: LeafBounds,
    alphabeta: impl Fn(&mut Search<'_, G>, &G::Position, u32, Window) -> Result<Value, Stop>,
) -> Result<Value, Stop> {
    let children = search.moves_with_probabilities(position, depth)?;
    let moves: Vec<G::Move> = children.iter().map(|(choice, _)| *choice).collect();
    let mut mean = PartialMean::new(bounds);
    for (index, (choice, probability)) in children.iter().enumerate() {
        let child = search.play(position, *choice);
        let child_window = mean.window_of_child(probability, window);
        let value = alphabeta(search, &child, depth - 1, child_window)?;
        mean.add(probability, value);
        if let Some(bound) = mean.outside(window, search.cutoff_rule()) {
            search.cut(&moves[index + 1..])?;
            return Ok(bound);
        }
    }
    Ok(mean.sum)
}
