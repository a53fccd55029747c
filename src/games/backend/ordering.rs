//! The orders in which a search can try its moves.

use std::cmp::Reverse;
use std::ops::Neg;

use crate::base::Stop;
use crate::games::GameState;
use crate::search::Order;

/// The legal moves in `order`, with equals in reading order.
///
/// `true_value` gives what the position after a move is worth to the side that makes the move.
pub(super) fn ordered<G: GameState, V: Ord + Neg<Output = V>>(
    state: &G,
    order: Order,
    mut true_value: impl FnMut(&G) -> Result<V, Stop>,
) -> Result<Vec<G::Move>, Stop> {
    let mut moves: Vec<G::Move> = state.moves().collect();
    match order {
        Order::Reading => {}
        Order::Reverse => moves.reverse(),
        Order::Centre => moves.sort_by_key(|&choice| Reverse(state.centrality(choice))),
        // Chance has no best or worst move.
        Order::Best | Order::Worst if state.probabilities().is_some() => {}
        Order::Best | Order::Worst => {
            let mut ranked = Vec::new();
            for choice in moves {
                let value = true_value(&state.after(choice))?;
                let rank = if order == Order::Best { -value } else { value };
                ranked.push((rank, choice));
            }
            ranked.sort_by(|one, other| one.0.cmp(&other.0));
            moves = ranked.into_iter().map(|(_, choice)| choice).collect();
        }
    }
    Ok(moves)
}
