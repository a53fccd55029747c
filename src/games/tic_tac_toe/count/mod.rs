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
use crate::search::{BySide, Side};

/// Enough for every game on 20 cells, and about a minute of work at the most.
const MAX_POSITIONS: u64 = 1_000_000_000;

/// Everything that can follow a position, that position included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub board: Board,
    /// The nodes of the game tree: a position counts once for each way to reach it.
    pub nodes: BigUint,
    pub positions: u64,
    /// Positions that are turns or flips of one another count as one.
    pub up_to_symmetry: u64,
    /// The games that each side wins.
    pub wins: BySide<BigUint>,
    pub draws: BigUint,
}

impl Count {
    /// The sequences of moves to the end: the leaves of the game tree.
    pub(crate) fn games(&self) -> BigUint {
        &self.wins[Side::X] + &self.wins[Side::O] + &self.draws
    }

    fn add(&mut self, layer: &Layer, plies: u32) {
        // The layer has counted the choices of a last move. The moves before it come in any order.
        let earlier = plies.saturating_sub(1);
        let orders = factorial(earlier / 2) * factorial(earlier.div_ceil(2));
        self.positions += layer.positions;
        self.up_to_symmetry += layer.up_to_symmetry;
        self.nodes += &orders * layer.arrivals;
        self.draws += &orders * layer.draws;
        for side in Side::BOTH {
            self.wins[side] += &orders * layer.wins[side];
        }
    }
}

pub(crate) fn count(board: &Board, watch: &Watch) -> Result<Count, Stop> {
    let expected = estimate::positions(board);
    if expected > MAX_POSITIONS as f64 {
        return Err(Stop::TooLarge(format!(
            "From here there are roughly {} positions. They will not fit in memory, and `count` goes through \
             at most {} one by one. Play some moves first, or choose a smaller game.",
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

    let (nodes, wins, draws) = Default::default();
    let mut count = Count {
        board: *board,
        nodes,
        positions: 0,
        up_to_symmetry: 0,
        wins,
        draws,
    };
    layers
        .iter()
        .zip(0..)
        .for_each(|(layer, plies)| count.add(layer, plies));
    Ok(count)
}

fn factorial(number: u32) -> BigUint {
    (1..=number).product()
}
