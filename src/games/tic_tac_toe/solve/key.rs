//! Table keys. A key describes all that is left of a game and nothing else, so positions that differ only by
//! a symmetry, or by marks that no longer matter, share an entry, and no others do.

use super::hypergraph::Hypergraph;
use super::windows::Windows;
use crate::games::tic_tac_toe::CellSet;

/// For each side, the cells that it holds or may take, among those that still matter.
/// Its edges are the unfilled windows within them.
pub(super) type BoardKey = [CellSet; 2];

/// The empty cells, and a bit for each edge. Pairing drops edges that the cells alone would not tell from the rest.
pub(super) type GraphKey = (CellSet, [u64; 4]);

/// The symmetry that turns a position into its key. Cells that are stored under the key must turn with it.
#[derive(Clone, Copy)]
pub(super) struct Frame(usize);

impl Frame {
    pub(super) fn store(self, windows: &Windows, cells: CellSet) -> CellSet {
        windows.symmetries.images(cells)[self.0]
    }

    pub(super) fn load(self, windows: &Windows, cells: CellSet) -> CellSet {
        windows.symmetries.images(cells)[windows.inverses[self.0]]
    }
}

pub(super) fn board_key(windows: &Windows, graphs: [&Hypergraph; 2]) -> (BoardKey, Frame) {
    let live = graphs[0].cells() | graphs[1].cells();
    let [first, second] = graphs.map(|graph| {
        let usable = graph.edges.iter().fold(live, |cells, edge| {
            cells | windows.list[usize::from(edge.window)]
        });
        windows.symmetries.images(usable)
    });
    let packed =
        |&symmetry: &usize| u128::from(first[symmetry].0) << 64 | u128::from(second[symmetry].0);
    let least = (0..windows.symmetries.count())
        .min_by_key(packed)
        .unwrap_or(0);
    ([first[least], second[least]], Frame(least))
}

pub(super) fn graph_key(windows: &Windows, graph: &Hypergraph) -> (GraphKey, Frame) {
    let images = windows.symmetries.images(graph.cells());
    let least = images.into_iter().fold(images[0], CellSet::min);
    let edges = |symmetry: usize| {
        let mut bits = [0_u64; 4];
        for edge in &graph.edges {
            let image = windows.images[usize::from(edge.window)][symmetry];
            bits[usize::from(image / 64)] |= 1 << (image % 64);
        }
        (bits, symmetry)
    };
    let tied = (0..windows.symmetries.count()).filter(|&symmetry| images[symmetry] == least);
    let (bits, symmetry) = tied.map(edges).min().unwrap_or_default();
    ((least, bits), Frame(symmetry))
}
