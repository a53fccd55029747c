//! Averaging without recursion, as a data-structures course does it: with a queue or a stack of move sequences.

use std::collections::VecDeque;

use super::{Game, Search};
use crate::base::words::worded;
use crate::base::{Pacer, Stop, Value};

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
    /// Once the first move is made, random play takes this path with this probability.
    probability: Value,
}

/// One turn of the loop, for whoever watches it.
pub(crate) struct Iteration<'a, G: Game> {
    pub taken: &'a MoveSequence<G>,
    /// The sequence's strength if it was complete. If not, its successors were put in.
    pub rated: Option<&'a Value>,
    /// What is left, with the newest at the back.
    pub container: &'a VecDeque<MoveSequence<G>>,
    /// Each first move's average so far.
    pub averages: &'a [(G::Move, Value)],
}

impl<G: Game> Iteration<'_, G> {
    /// Counts the turn, so that the loop can be stopped.
    pub(crate) fn pace(&self, pacer: &mut Pacer) -> Result<(), Stop> {
        for (first_move, average) in self.averages {
            if self.taken.moves.first() == Some(first_move) {
                pacer.step_for(average)?;
            }
        }
        pacer.step()
    }
}

/// The average of each first move. `frontier` is the queue or the stack.
pub(crate) fn average_by_frontier<G: Game>(
    search: &mut Search<'_, G>,
    position: &G::Position,
    depth: u32,
    frontier: Frontier,
    mut see: impl FnMut(Iteration<'_, G>) -> Result<(), Stop>,
) -> Result<Vec<(G::Move, Value)>, Stop> {
    let mut averages = Vec::new();
    for first_move in search.moves(position, depth)? {
        averages.push((first_move, Value::from(0)));
    }
    let mut container = VecDeque::new();
    container.push_back(MoveSequence {
        moves: Vec::new(),
        position: position.clone(),
        probability: Value::from(1),
    });
    while let Some(taken) = take(&mut container, frontier) {
        let depth_left = depth - taken.moves.len() as u32;
        let mut rated = None;
        if depth_left == 0 || search.is_over(&taken.position) {
            let value = search.evaluate(&taken.position);
            add_to_average(&mut averages, &taken, &value);
            rated = Some(value);
        } else {
            container.extend(successors(search, &taken, depth_left)?);
        }
        see(Iteration {
            taken: &taken,
            rated: rated.as_ref(),
            container: &container,
            averages: &averages,
        })?;
    }
    Ok(averages)
}

/// A queue gives its oldest item, and a stack its newest. That is all the difference between the two searches.
fn take<T>(container: &mut VecDeque<T>, frontier: Frontier) -> Option<T> {
    if frontier == Frontier::Queue {
        container.pop_front()
    } else {
        container.pop_back()
    }
}

/// Adds a complete sequence's value, weighted by its probability, to the average of its first move.
fn add_to_average<G: Game>(
    averages: &mut [(G::Move, Value)],
    sequence: &MoveSequence<G>,
    value: &Value,
) {
    for (first_move, average) in averages {
        if sequence.moves.first() == Some(first_move) {
            *average = average.clone() + value.clone() * sequence.probability.clone();
            return;
        }
    }
}

/// The sequences that are one move longer.
fn successors<G: Game>(
    search: &mut Search<'_, G>,
    from: &MoveSequence<G>,
    depth: u32,
) -> Result<Vec<MoveSequence<G>>, Stop> {
    let mut successors = Vec::new();
    for (choice, probability) in search.moves_with_probabilities(&from.position, depth)? {
        let probability = if from.moves.is_empty() {
            Value::from(1)
        } else {
            from.probability.clone() * probability
        };
        successors.push(MoveSequence {
            moves: [&from.moves[..], &[choice]].concat(),
            position: search.play(&from.position, choice),
            probability,
        });
    }
    Ok(successors)
}
