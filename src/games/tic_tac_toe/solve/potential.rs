//! The Erdős–Selfridge argument: what a player can be sure of by always taking the heaviest cell.
//!
//! Taking a cell doubles the weight of the taker's edges through it, and wipes out the other side's. So when
//! a blocker takes the heaviest cell, the total weight, or *potential*, falls by at least as much as the next move can raise it.

use super::hypergraph::{FILLED, Hypergraph};
use crate::games::tic_tac_toe::{Cell, CellSet};

/// Whether the owner of `graph`, even with the move, can be kept from filling any edge.
///
/// Sound: the first move adds at most the heaviest cell's weight, the potential never passes that sum again,
/// and a filled edge alone would weigh `FILLED`.
pub(super) fn is_harmless(graph: &Hypergraph, weights: &[u32; 64]) -> bool {
    let potential = graph.potential();
    if potential >= FILLED {
        return false;
    }
    let heaviest = weights.iter().copied().max().unwrap_or(0);
    potential + heaviest < FILLED
}

/// A lower bound on a side's gain in a scoring game: the weight of its own threats, less that of all the other
/// side's edges. When the board is full, its true gain is at least this balance.
///
/// Every move shifts the balance toward the mover by the cell's weight, and the side's own move makes
/// no cell heavier. (That is why its longer edges are left out.) So with the move it never lets the balance fall.
pub(super) struct CautiousBalance {
    balance: i32,
    weights: [i32; 64],
}

impl CautiousBalance {
    pub(super) fn new(own: &Hypergraph, other: &Hypergraph) -> Self {
        let mut balance = -(other.potential() as i32);
        let mut weights = other.weights().map(|weight| weight as i32);
        for edge in &own.edges {
            let weight = if edge.lacks_exactly(1) {
                edge.weight as i32
            } else {
                0
            };
            balance += weight;
            weights[edge.lacks.first().map_or(0, Cell::index)] += weight;
        }
        Self { balance, weights }
    }

    /// The lines, its own less the other's, that the side is sure to gain if it moves first among `cells`.
    pub(super) fn moving_first(&self, cells: CellSet) -> i32 {
        let mut heaviest = 0;
        let mut next = 0;
        for cell in cells.iter() {
            let weight = self.weights[cell.index()];
            next = next.max(heaviest.min(weight));
            heaviest = heaviest.max(weight);
        }
        whole_lines(self.balance + heaviest - next)
    }

    /// What it is sure to gain if the other side moves first and takes `cell`.
    pub(super) fn moving_after(&self, cell: Cell) -> i32 {
        whole_lines(self.balance - self.weights[cell.index()])
    }
}

/// A gain is a whole number of lines, so a lower bound rounds up.
fn whole_lines(balance: i32) -> i32 {
    (balance - 1).div_euclid(FILLED as i32) + 1
}
