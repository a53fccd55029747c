//! Averaging without recursion, as a data-structures course does it: with a queue or a stack of move sequences.

use std::collections::VecDeque;

use super::{Game, Search};
use crate::base::words::worded;
use crate::base::{Stop, Value};

worded! {
    /// Where `average` keeps the work that it has yet to do.
    pub(crate) enum Frontier {
        Recursion = "recursion",
        /// Breadth first.
        Queue = "queue",
        /// Depth first.
        Stack = "stack",
    }
}

/// Some moves, and the position after them.
pub(crate) struct MoveSequence<G: Game> {
    pub moves: Vec<G::Move>,
    pub position: G::Position,
    /// Once the first move is made, random play takes this path one time in so many.
    odds: Value,
}

/// One turn of the loop, for whoever watches it.
pub(crate) struct Pass<'a, G: Game> {
    pub taken: &'a MoveSequence<G>,
    /// The sequence's strength if it was complete. If not, its successors were put in.
    pub rated: Option<&'a Value>,
    /// What is left, with the newest at the back.
    pub container: &'a VecDeque<MoveSequence<G>>,
}

/// The average of each first move. `frontier` is the queue or the stack.
pub(crate) fn average_by_frontier<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    frontier: Frontier,
    mut see: impl FnMut(Pass<'_, G>) -> Result<(), Stop>,
) -> Result<Vec<(G::Move, Value)>, Stop> {
    let mut averages: Vec<_> = search
        .moves(position, depth)?
        .into_iter()
        .map(|first| (first, Value::from(0)))
        .collect();
    let mut container = VecDeque::from([MoveSequence {
        moves: vec![],
        position: position.clone(),
        odds: 1.into(),
    }]);
    let take = if frontier == Frontier::Queue {
        VecDeque::pop_front
    } else {
        VecDeque::pop_back
    };
    while let Some(taken) = take(&mut container) {
        let depth_left = depth - taken.moves.len() as u32;
        let rated = search.leaf(&taken.position, depth_left);
        match (
            &rated,
            averages
                .iter_mut()
                .find(|(first, _)| taken.moves.first() == Some(first)),
        ) {
            (Some(value), Some((_, sum))) => {
                *sum = sum.clone() + value.clone() / taken.odds.clone()
            }
            _ => container.extend(successors(search, &taken, depth_left)?),
        }
        see(Pass {
            taken: &taken,
            rated: rated.as_ref(),
            container: &container,
        })?;
    }
    Ok(averages)
}

fn successors<G: Game>(
    search: &mut Search<'_, G>,
    from: &MoveSequence<G>,
    depth: u32,
) -> Result<Vec<MoveSequence<G>>, Stop> {
    let moves = search.moves(&from.position, depth)?;
    let odds = if from.moves.is_empty() {
        1.into()
    } else {
        from.odds.clone() * Value::whole(moves.len())
    };
    let successor = |choice: G::Move| MoveSequence {
        moves: [&from.moves[..], &[choice]].concat(),
        position: search.play(&from.position, choice),
        odds: odds.clone(),
    };
    Ok(moves.into_iter().map(successor).collect())
}
