//! One node of a fast search: the order of its moves, and how its value comes from its children's.

use std::cmp::Reverse;
use std::hash::Hash;
use std::ops::Neg;

use crate::base::{Stop, Value};
use crate::game::{GameRules, Move, Turn};
use crate::search::{Cutoff, LeafBounds, Limit, Order, PartialMean, Side, Window};
use crate::strength::Score;

/// A position that tables can keep, and threads can share.
pub(crate) trait Searchable: GameRules + Clone + Eq + Hash + Send + Sync {}

impl<G: GameRules + Clone + Eq + Hash + Send + Sync> Searchable for G {}

/// The value for `max` of an unfinished position, with alpha and beta as `window`.
///
/// `value_of` searches the position after a move, with a window. Without a `cutoff` nothing is pruned.
#[inline(always)]
pub(super) fn node_value<G: GameRules, S: Score>(
    state: &G,
    moves: impl Iterator<Item = Move>,
    max: Side,
    cutoff: Option<Cutoff>,
    [mut alpha, mut beta]: [S; 2],
    mut value_of: impl FnMut(Move, [S; 2]) -> Result<S, Stop>,
) -> Result<S, Stop> {
    if let Some(probabilities) = state.probabilities() {
        // A mean needs each child's exact value, so the window starts afresh.
        let exact = |choice| Ok(value_of(choice, S::whole_window())?.exact());
        let mean = weighted_mean(state, moves, &probabilities, exact)?;
        return Ok(S::from_exact(&mean));
    }
    let is_max = state.turn() == max;
    let mut best = if is_max { -S::INFINITY } else { S::INFINITY };
    for choice in moves {
        let value = value_of(choice, [alpha.clone(), beta.clone()])?;
        best = if is_max {
            best.max(value)
        } else {
            best.min(value)
        };
        let Some(cutoff) = cutoff else {
            continue;
        };
        if is_max {
            alpha = alpha.max(best.clone());
        } else {
            beta = beta.min(best.clone());
        }
        if cutoff.cuts(&alpha, &beta) {
            break;
        }
    }
    Ok(best)
}

/// The value of a chance node. Its `moves` may come in any order, and its `probabilities` are in reading order.
pub(super) fn weighted_mean<G: GameRules>(
    state: &G,
    moves: impl Iterator<Item = Move>,
    probabilities: &[Value],
    mut value_of: impl FnMut(Move) -> Result<Value, Stop>,
) -> Result<Value, Stop> {
    let in_reading_order: Vec<Move> = state.moves().collect();
    let mut mean = Value::default();
    for choice in moves {
        let place = in_reading_order.partition_point(|&other| other < choice);
        mean = mean + probabilities[place].clone() * value_of(choice)?;
    }
    Ok(mean)
}

/// The value of a chance node that is pruned by the bounds of the leaves. A score of 1 must stand for 1.
pub(super) fn star1<G: GameRules, S: Score>(
    state: &G,
    moves: impl Iterator<Item = Move>,
    bounds: LeafBounds,
    cutoff: Cutoff,
    window: [S; 2],
    mut value_of: impl FnMut(Move, [S; 2]) -> Result<S, Stop>,
) -> Result<S, Stop> {
    let [alpha, beta] = window.map(|score| match score {
        _ if score == -S::INFINITY => Limit::MinusInfinity,
        _ if score == S::INFINITY => Limit::PlusInfinity,
        _ => Limit::At(score.exact()),
    });
    let window = Window { alpha, beta };
    let probabilities = state.probabilities().unwrap_or_default();
    let in_reading_order: Vec<Move> = state.moves().collect();
    let mut mean = PartialMean::new(bounds);
    for choice in moves {
        let probability = &probabilities[in_reading_order.partition_point(|&other| other < choice)];
        let child_window = scores(&mean.window_of_child(probability, &window), S::from_exact);
        mean.add(probability, value_of(choice, child_window)?.exact());
        if let Some(bound) = mean.outside(&window, cutoff) {
            return Ok(S::from_exact(&bound));
        }
    }
    Ok(S::from_exact(&mean.sum))
}

/// Alpha and beta, given the score of a value.
pub(super) fn scores<S: Score>(window: &Window, to_score: impl Fn(&Value) -> S) -> [S; 2] {
    [&window.alpha, &window.beta].map(|limit| match limit {
        Limit::MinusInfinity => -S::INFINITY,
        Limit::At(value) => to_score(value),
        Limit::PlusInfinity => S::INFINITY,
    })
}

/// The legal moves in `order`, with equals in reading order.
///
/// `true_value` gives what the position after a move is worth to the side that makes the move.
pub(super) fn ordered<G: GameRules, V: Ord + Neg<Output = V>>(
    state: &G,
    order: Order,
    mut true_value: impl FnMut(&G) -> Result<V, Stop>,
) -> Result<Vec<Move>, Stop> {
    let mut moves: Vec<Move> = state.moves().collect();
    match order {
        Order::Reading => {}
        Order::Reverse => moves.reverse(),
        Order::Centre => {
            let with_rank = |choice: Move| (Reverse(state.centrality(choice)), choice);
            moves = by_rank(state.moves().map(with_rank).collect());
        }
        // Chance has no best or worst move.
        Order::Best | Order::Worst if state.whose_turn() == Turn::Chance => {}
        Order::Best | Order::Worst => {
            let mut ranked = Vec::new();
            for choice in moves {
                let value = true_value(&state.after(choice))?;
                let rank = if order == Order::Best { -value } else { value };
                ranked.push((rank, choice));
            }
            moves = by_rank(ranked);
        }
    }
    Ok(moves)
}

/// The moves from the lowest rank up, with equals in reading order.
pub(super) fn by_rank<Rank: Ord>(mut ranked: Vec<(Rank, Move)>) -> Vec<Move> {
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, choice)| choice).collect()
}
