//! Pairing strategies. Breaker sets two cells aside, and when Maker takes either, takes the other at once.
//! That costs no turn, and Maker never fills an edge that holds both.

use super::hypergraph::Hypergraph;
use super::potential;
use crate::games::tic_tac_toe::{Cell, CellSet};

/// Drops the edges that Maker can do without, and returns the cells that Breaker pairs to be rid of them.
/// The winner stays the same.
pub(super) fn simplify(graph: &mut Hypergraph) -> CellSet {
    drop_supersets(graph);
    let mut paired = CellSet::EMPTY;
    loop {
        let pairs = private_pairs(graph);
        if pairs.is_empty() {
            return paired;
        }
        graph.retain(|edge| !edge.lacks.meets(pairs));
        paired |= pairs;
    }
}

/// Sound: Maker cannot fill an edge without filling every edge inside it. Those are its neighbours in the list.
fn drop_supersets(graph: &mut Hypergraph) {
    graph.edges.dedup_by(|next, kept| {
        if next.lacks.is_within(kept.lacks) {
            *kept = *next;
        }
        kept.lacks.is_within(next.lacks)
    });
}

/// Two cells from each edge that has two to itself. Pairing them costs Breaker nothing elsewhere.
fn private_pairs(graph: &Hypergraph) -> CellSet {
    let mut seen = CellSet::EMPTY;
    let mut shared = CellSet::EMPTY;
    for edge in &graph.edges {
        shared |= seen & edge.lacks;
        seen |= edge.lacks;
    }
    let mut pairs = CellSet::EMPTY;
    for edge in &graph.edges {
        let mut private = (edge.lacks - shared).iter();
        if let (Some(one), Some(other)) = (private.next(), private.next()) {
            pairs = pairs.with(one).with(other);
        }
    }
    pairs
}

/// A game that is smaller than another, and no better for Breaker.
pub(super) struct PartialPairing {
    pub paired: CellSet,
    /// The edges that hold no whole pair. Maker picks which cell of a pair to take, so is given both.
    pub rest: Hypergraph,
    /// Whether the potential shows that Breaker wins the rest.
    pub is_proof: bool,
}

impl PartialPairing {
    /// Pairs cells greedily for as long as [`best_pair`] finds one. Maker is to move and has no threat.
    pub(super) fn new(graph: &Hypergraph) -> Self {
        let mut rest = graph.clone();
        let mut paired = CellSet::EMPTY;
        loop {
            let weights = rest.weights();
            let is_proof = potential::is_harmless(&rest, &weights);
            let pair = if is_proof || !rest.threats().is_empty() {
                None
            } else {
                best_pair(&rest, &weights)
            };
            let Some(pair) = pair else {
                return Self {
                    paired,
                    rest,
                    is_proof,
                };
            };
            rest.retain(|edge| !pair.is_within(edge.lacks));
            for cell in pair.iter() {
                rest = rest.claimed(cell);
            }
            drop_supersets(&mut rest);
            paired |= pair;
        }
    }
}

/// The pair whose own edges are the greatest share of the weight on its cells, if that is worth having.
fn best_pair(graph: &Hypergraph, weights: &[u32; 64]) -> Option<CellSet> {
    // A share of 1/2 costs nothing. Below 1/3, the edges that double outweigh those that go.
    // So ask for 37/100, a little more than 1/3: with less, Breaker often loses the smaller game.
    let mut best = None;
    let mut best_covered = 37;
    let mut best_total = 100;
    for first in 0..graph.edges.len() {
        // The edges that hold the same two cells lie in one row, column or diagonal, so they are neighbours.
        let mut common = CellSet(u64::MAX);
        let mut covered = 0;
        for edge in &graph.edges[first..] {
            common = common & edge.lacks;
            covered += edge.weight;
            let Some([one, other]) = lightest_two(common, weights) else {
                break;
            };
            let total = weights[one.index()] + weights[other.index()];
            if covered * best_total > best_covered * total {
                best = Some(CellSet::from(one).with(other));
                best_covered = covered;
                best_total = total;
            }
        }
    }
    best
}

fn lightest_two(cells: CellSet, weights: &[u32; 64]) -> Option<[Cell; 2]> {
    let mut least = u32::MAX;
    let mut next = u32::MAX;
    for cell in cells.iter() {
        // One number holds the weight and then the cell, so that `min` needs no branch.
        let rank = weights[cell.index()] * 64 + cell.index() as u32;
        next = next.min(least.max(rank));
        least = least.min(rank);
    }
    (next != u32::MAX).then(|| [least, next].map(|rank| Cell::at(rank as usize % 64)))
}
