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
    potential < FILLED
        && potential + weights.iter().fold(0, |most, &weight| most.max(weight)) < FILLED
}

/// A cautious side's account of a scoring game: its own threats count for it, and all the other's edges
/// against it. When the board is full, its true gain is at least the balance.
///
/// Every move shifts the balance toward the mover by the cell's weight, and the cautious side's own move makes
/// no cell heavier. (That is why its longer edges are left out.) So with the move it never lets the balance fall.
pub(super) struct Account {
    balance: i32,
    weights: [i32; 64],
}

impl Account {
    pub(super) fn new(own: &Hypergraph, other: &Hypergraph) -> Self {
        let (mut balance, mut weights) = (
            -(other.potential() as i32),
            other.weights().map(|weight| weight as i32),
        );
        for edge in &own.edges {
            let weight = if edge.lacks_just(1) {
                edge.weight as i32
            } else {
                0
            };
            balance += weight;
            weights[edge.lacks.first().map_or(0, Cell::index)] += weight;
        }
        Self { balance, weights }
    }

    /// The windows, its own less the other's, that the side is sure to gain if it moves first among `cells`.
    pub(super) fn moving_first(&self, cells: CellSet) -> i32 {
        let (heaviest, next) = cells
            .iter()
            .fold((0, 0), |(heaviest, next): (i32, i32), cell| {
                let weight = self.weights[cell.index()];
                (heaviest.max(weight), next.max(heaviest.min(weight)))
            });
        whole_windows(self.balance + heaviest - next)
    }

    /// What it is sure to gain if the other side moves first and takes `cell`.
    pub(super) fn moving_after(&self, cell: Cell) -> i32 {
        whole_windows(self.balance - self.weights[cell.index()])
    }
}

/// A gain is a whole number of windows, so a lower bound rounds up.
fn whole_windows(balance: i32) -> i32 {
    (balance - 1).div_euclid(FILLED as i32) + 1
}
