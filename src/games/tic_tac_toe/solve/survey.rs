//! Which moves to try, and in what order.

use super::hypergraph::Hypergraph;
use crate::games::tic_tac_toe::{Cell, CellSet};

/// The empty cells, as the edges of some hypergraphs see them.
pub(super) struct Survey {
    /// The cells that some edge lacks. The others are dead: a mark there is a pass,
    /// and no move is worse than a pass, because an extra mark never hurts its owner.
    pub live: CellSet,
    weights: [u32; 64],
    /// For each cell, the cells that lie in every edge that it lies in.
    companions: [CellSet; 64],
}

impl Survey {
    pub(super) fn of(graphs: &[&Hypergraph]) -> Self {
        let (mut live, mut weights, mut companions) = (CellSet::EMPTY, [0; 64], [CellSet(!0); 64]);
        for graph in graphs {
            for edge in &graph.edges {
                live |= edge.lacks;
                for cell in edge.lacks.iter().map(Cell::index) {
                    weights[cell] += edge.weight;
                    companions[cell] = companions[cell] & edge.lacks;
                }
            }
        }
        Self {
            live,
            weights,
            companions,
        }
    }

    /// The live cells, less those that another dominates by lying in all their edges.
    ///
    /// Sound: a player who would take the lesser cell can take the greater, and play on as if the two had
    /// changed places. That fills every window that it would have filled, as soon, and opens none to the other.
    pub(super) fn undominated(&self) -> CellSet {
        self.live.iter().fold(self.live, |kept, cell| {
            let others = kept.without(cell);
            if self.companions[cell.index()].meets(others) {
                others
            } else {
                kept
            }
        })
    }

    /// The cells that dominate any of `cells`, and `cells` themselves.
    pub(super) fn dominating(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |all, cell| {
            all | self.companions[cell.index()]
        })
    }

    /// The most promising of `cells`: the one under most weight, and of those the first in reading order.
    pub(super) fn heaviest(&self, cells: CellSet) -> Option<Cell> {
        let rank = |cell: Cell| self.weights[cell.index()] * 64 + (63 - cell.index() as u32);
        cells
            .iter()
            .map(rank)
            .max()
            .map(|rank| Cell::at(63 - rank as usize % 64))
    }

    /// All of `cells`, the most promising first.
    pub(super) fn ranked(&self, mut cells: CellSet) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            self.heaviest(cells)
                .inspect(|&cell| cells = cells.without(cell))
        })
    }
}
