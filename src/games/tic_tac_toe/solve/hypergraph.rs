//! What is left of a game for one side: the lines that it can still fill, and the cells that they lack.

use super::line_table::LineTable;
use crate::games::tic_tac_toe::{Cell, CellSet, Position};
use crate::search::Side;

/// The weight of a line that lacks nothing. Each cell that it lacks halves it.
pub(super) const FILLED: u32 = 1 << 8;

/// A line that one side can still fill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hyperedge {
    /// The empty cells of the line.
    pub lacks: CellSet,
    /// The chance, out of `FILLED`, that coin tosses would give the side all of those cells.
    pub weight: u32,
    /// The line's place in [`LineTable::list`].
    pub line: u8,
}

impl Hyperedge {
    pub(super) fn lacks_exactly(&self, count: u32) -> bool {
        self.weight << count == FILLED
    }
}

/// The edges of one side. They stay in the order of [`LineTable::list`].
#[derive(Clone, Debug)]
pub(super) struct Hypergraph {
    pub edges: Vec<Hyperedge>,
}

impl Hypergraph {
    pub(super) fn new(lines: &LineTable, position: &Position, side: Side) -> Self {
        let own = position.marks(side);
        let other = position.marks(side.other());
        let mut edges = Vec::with_capacity(lines.list.len());
        for (&cells, line) in lines.list.iter().zip(0..=u8::MAX) {
            let lacks = cells - own;
            if !lacks.meets(other) && !lacks.is_empty() {
                edges.push(Hyperedge {
                    lacks,
                    weight: FILLED >> lacks.len(),
                    line,
                });
            }
        }
        Self { edges }
    }

    /// The hypergraphs of `side` and of its opponent.
    pub(super) fn both(lines: &LineTable, position: &Position, side: Side) -> [Self; 2] {
        [side, side.other()].map(|side| Self::new(lines, position, side))
    }

    /// Like `Vec::retain`, but with no branch for the processor to guess wrong.
    pub(super) fn retain(&mut self, keep: impl Fn(&Hyperedge) -> bool) {
        let mut kept = 0;
        for index in 0..self.edges.len() {
            let edge = self.edges[index];
            self.edges[kept] = edge;
            kept += usize::from(keep(&edge));
        }
        self.edges.truncate(kept);
    }

    /// After this side takes the cell.
    pub(super) fn claimed(mut self, cell: Cell) -> Self {
        for edge in &mut self.edges {
            // The weight doubles if the edge lacked the cell.
            edge.weight <<= u32::from(edge.lacks.contains(cell));
            edge.lacks = edge.lacks.without(cell);
        }
        self
    }

    /// After the other side takes the cell.
    pub(super) fn blocked(mut self, cell: Cell) -> Self {
        self.retain(|edge| !edge.lacks.contains(cell));
        self
    }

    /// The cells that some edge lacks.
    pub(super) fn cells(&self) -> CellSet {
        self.cells_of(|_| true)
    }

    /// The cells that the chosen edges lack.
    pub(super) fn cells_of(&self, chosen: impl Fn(&Hyperedge) -> bool) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for edge in &self.edges {
            cells |= if chosen(edge) {
                edge.lacks
            } else {
                CellSet::EMPTY
            };
        }
        cells
    }

    /// The cells that would fill a line.
    pub(super) fn threats(&self) -> CellSet {
        self.cells_of(|edge| edge.lacks_exactly(1))
    }

    /// The total weight of the edges.
    pub(super) fn potential(&self) -> u32 {
        self.edges.iter().map(|edge| edge.weight).sum()
    }

    /// For each cell, the total weight of the edges that lack it.
    pub(super) fn weights(&self) -> [u32; 64] {
        let mut weights = [0; 64];
        for edge in &self.edges {
            for cell in edge.lacks.iter() {
                weights[cell.index()] += edge.weight;
            }
        }
        weights
    }
}
