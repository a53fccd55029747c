//! Table keys. A key describes all that is left of a game and nothing else, so positions that differ only by
//! a symmetry, or by marks that no longer matter, share an entry, and no others do.

use super::hypergraph::Hypergraph;
use super::line_table::LineTable;
use crate::games::tic_tac_toe::CellSet;

/// For each side, the cells that it holds or may take, among those that still matter.
/// Its edges are the unfilled lines within them.
pub(super) type BoardKey = [CellSet; 2];

/// The empty cells, and a bit for each edge. Pairing drops edges, so the cells alone do not say which are left.
pub(super) type GraphKey = (CellSet, [u64; 4]);

/// The symmetry that turns a position into its key. Cells that are stored under the key must turn with it.
#[derive(Clone, Copy)]
pub(super) struct KeySymmetry(usize);

impl KeySymmetry {
    /// Turns cells of the position into cells of its key.
    pub(super) fn to_key(self, lines: &LineTable, cells: CellSet) -> CellSet {
        lines.symmetries.images(cells)[self.0]
    }

    /// Turns them back.
    pub(super) fn to_board(self, lines: &LineTable, cells: CellSet) -> CellSet {
        lines.symmetries.images(cells)[lines.inverses[self.0]]
    }
}

pub(super) fn board_key(lines: &LineTable, graphs: [&Hypergraph; 2]) -> (BoardKey, KeySymmetry) {
    let live = graphs[0].cells() | graphs[1].cells();
    let [first, second] = graphs.map(|graph| {
        let mut usable = live;
        for edge in &graph.edges {
            usable |= lines.list[usize::from(edge.line)];
        }
        lines.symmetries.images(usable)
    });
    // One wide number compares faster than a pair.
    let packed =
        |&symmetry: &usize| u128::from(first[symmetry].0) << 64 | u128::from(second[symmetry].0);
    let least = (0..lines.symmetries.count())
        .min_by_key(packed)
        .unwrap_or(0);
    ([first[least], second[least]], KeySymmetry(least))
}

pub(super) fn graph_key(lines: &LineTable, graph: &Hypergraph) -> (GraphKey, KeySymmetry) {
    let images = lines.symmetries.images(graph.cells());
    let least = images.into_iter().min().unwrap_or_default();
    let edge_bits = |symmetry: usize| {
        let mut bits = [0_u64; 4];
        for edge in &graph.edges {
            let image = lines.images[usize::from(edge.line)][symmetry];
            bits[usize::from(image / 64)] |= 1 << (image % 64);
        }
        (bits, symmetry)
    };
    let tied = (0..lines.symmetries.count()).filter(|&symmetry| images[symmetry] == least);
    let (bits, symmetry) = tied.map(edge_bits).min().unwrap_or_default();
    ((least, bits), KeySymmetry(symmetry))
}
