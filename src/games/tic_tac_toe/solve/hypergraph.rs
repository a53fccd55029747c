//! What is left of a game for one side: the windows that it can still fill, and the cells that they lack.

use super::windows::Windows;
use crate::games::tic_tac_toe::{Cell, CellSet, Position};
use crate::search::Side;

/// The weight of a window that lacks nothing. Each cell that it lacks halves it.
pub(super) const FILLED: u32 = 1 << 8;

/// A window that one side can still fill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    /// The empty cells of the window.
    pub lacks: CellSet,
    /// The chance, out of `FILLED`, that coin tosses would give the side all of those cells.
    pub weight: u32,
    /// The window's place in [`Windows::list`].
    pub window: u8,
}

impl Edge {
    pub(super) fn lacks_just(&self, count: u32) -> bool {
        self.weight << count == FILLED
    }
}

/// The edges of one side. They stay in the order of [`Windows::list`].
#[derive(Clone, Debug)]
pub(super) struct Hypergraph {
    pub edges: Vec<Edge>,
}

impl Hypergraph {
    pub(super) fn new(windows: &Windows, position: &Position, side: Side) -> Self {
        let (own, other) = (position.marks(side), position.marks(side.other()));
        let mut edges = Vec::with_capacity(windows.list.len());
        for (&cells, window) in windows.list.iter().zip(0..=u8::MAX) {
            let lacks = cells - own;
            if !lacks.meets(other) && !lacks.is_empty() {
                edges.push(Edge {
                    lacks,
                    weight: FILLED >> lacks.len(),
                    window,
                });
            }
        }
        Self { edges }
    }

    /// The hypergraphs of `side` and of its opponent.
    pub(super) fn both(windows: &Windows, position: &Position, side: Side) -> [Self; 2] {
        [side, side.other()].map(|side| Self::new(windows, position, side))
    }

    /// Like `Vec::retain`, but with no branch for the processor to guess wrong.
    pub(super) fn retain(&mut self, keep: impl Fn(&Edge) -> bool) {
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
    pub(super) fn cells_of(&self, chosen: impl Fn(&Edge) -> bool) -> CellSet {
        let lacks = |edge: &Edge| {
            if chosen(edge) {
                edge.lacks
            } else {
                CellSet::EMPTY
            }
        };
        self.edges
            .iter()
            .fold(CellSet::EMPTY, |cells, edge| cells | lacks(edge))
    }

    /// The cells that would fill a window.
    pub(super) fn threats(&self) -> CellSet {
        self.cells_of(|edge| edge.lacks_just(1))
    }

    /// The total weight of the edges.
    pub(super) fn potential(&self) -> u32 {
        self.edges.iter().map(|edge| edge.weight).sum()
    }

    /// For each cell, the total weight of the edges that lack it.
    pub(super) fn weights(&self) -> [u32; 64] {
        let mut weights = [0; 64];
        for edge in &self.edges {
            edge.lacks
                .iter()
                .for_each(|cell| weights[cell.index()] += edge.weight);
        }
        weights
    }
}
