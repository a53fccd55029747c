//! Which moves to try, and in what order.

use super::hypergraph::Hypergraph;
use crate::games::tic_tac_toe::{Cell, CellSet};

/// The weight of each empty cell in some hypergraphs, and which cells dominate it.
pub(super) struct CellRanking {
    /// The cells that some edge lacks. The others are dead: a mark there is a pass,
    /// and no move is worse than a pass, because an extra mark never hurts its owner.
    pub live: CellSet,
    weights: [u32; 64],
    /// For each cell, the cells that lie in every edge that it lies in.
    dominators: [CellSet; 64],
}

impl CellRanking {
    pub(super) fn of(graphs: &[&Hypergraph]) -> Self {
        let mut live = CellSet::EMPTY;
        let mut weights = [0; 64];
        let mut dominators = [CellSet(u64::MAX); 64];
        for graph in graphs {
            for edge in &graph.edges {
                live |= edge.lacks;
                for cell in edge.lacks.iter().map(Cell::index) {
                    weights[cell] += edge.weight;
                    dominators[cell] = dominators[cell] & edge.lacks;
                }
            }
        }
        Self {
            live,
            weights,
            dominators,
        }
    }

    /// The live cells, less those that another dominates by lying in all their edges.
    ///
    /// Sound: a player who would take the lesser cell can take the greater, and play on as if the two had
    /// changed places. That fills every line that it would have filled, as soon, and opens none to the other.
    pub(super) fn undominated(&self) -> CellSet {
        let mut kept = self.live;
        for cell in self.live.iter() {
            let others = kept.without(cell);
            if self.dominators[cell.index()].meets(others) {
                kept = others;
            }
        }
        kept
    }

    /// The cells that dominate any of `cells`, and `cells` themselves.
    pub(super) fn dominating(&self, cells: CellSet) -> CellSet {
        let mut all = CellSet::EMPTY;
        for cell in cells.iter() {
            all |= self.dominators[cell.index()];
        }
        all
    }

    /// The most promising of `cells`: the one under most weight, and of those the first in reading order.
    pub(super) fn heaviest(&self, cells: CellSet) -> Option<Cell> {
        // One number holds the weight and then the cell, so that `max` needs no branch.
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
            let cell = self.heaviest(cells)?;
            cells = cells.without(cell);
            Some(cell)
        })
    }
}
