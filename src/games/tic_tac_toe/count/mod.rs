//! The size of a game, counted over positions in place of games.
//!
//! Marks can be placed in any order, as long as a winning line is finished last. So each position says by
//! itself how many sequences of moves lead to it, and no tree is walked and no position is stored.

mod estimate;
mod layer;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use rayon::prelude::*;

use self::layer::Layer;
use super::Board;
use crate::base::words::grouped;
use crate::base::{Stop, Watch};
use crate::fast::GameSize;
use crate::search::Side;

/// Enough for every game on 20 cells, and about a minute of work at the most.
const MAX_POSITIONS: u64 = 1_000_000_000;

pub(crate) fn count(board: &Board, watch: &Watch) -> Result<GameSize, Stop> {
    let expected = estimate::positions(board);
    if expected > MAX_POSITIONS as f64 {
        return Err(Stop::TooLarge(format!(
            "From here there are roughly {} positions. `count` goes through them one by one, and past {} \
             that takes too long. Try `count N`, such as `count 4`, for the first N plies.",
            estimate::rough(expected),
            grouped(MAX_POSITIONS)
        )));
    }
    let longest = board.legal().len();
    watch.expect_parts(u64::from(longest) + 1);
    let layer_after =
        |plies: u32| Layer::after(board, plies, watch).inspect(|_| watch.finish_parts(1));
    let layers: Vec<Layer> = (0..longest + 1)
        .into_par_iter()
        .with_max_len(1)
        .map(layer_after)
        .collect::<Result<_, Stop>>()?;

    let mut size = GameSize::default();
    for (plies, layer) in (0..).zip(&layers) {
        add_layer(&mut size, layer, plies);
    }
    Ok(size)
}

fn add_layer(size: &mut GameSize, layer: &Layer, plies: u32) {
    // The layer has counted the choices of a last move. The moves before it come in any order.
    let earlier = plies.saturating_sub(1);
    let orders = factorial(earlier / 2) * factorial(earlier.div_ceil(2));
    size.positions += layer.positions;
    size.up_to_symmetry += layer.up_to_symmetry;
    size.nodes += &orders * layer.arrivals;
    size.draws += &orders * layer.draws;
    for side in Side::BOTH {
        size.wins[side] += &orders * layer.wins[side];
    }
}

fn factorial(number: u32) -> BigUint {
    (1..=number).product()
}
