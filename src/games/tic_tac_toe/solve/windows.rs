//! The windows of a board, numbered so that those along one line are neighbours.

use crate::games::tic_tac_toe::{Cell, CellSet, Rules, Symmetries};

/// What the searches need to know of a board. No board has more than 210 windows, so a byte numbers them.
pub(super) struct Windows {
    /// Line by line, and in order along each line.
    pub list: Vec<CellSet>,
    /// For each window, the number of its image under each symmetry.
    pub images: Vec<[u8; 8]>,
    pub symmetries: &'static Symmetries,
    /// For each symmetry, the one that undoes it.
    pub inverses: [usize; 8],
}

impl Windows {
    pub(super) fn new(rules: Rules) -> Self {
        let (list, symmetries) = (line_by_line(rules), rules.geometry().symmetries());
        let number =
            |image: CellSet| list.iter().position(|&window| window == image).unwrap_or(0) as u8;
        let images = list
            .iter()
            .map(|&window| symmetries.images(window).map(number))
            .collect();
        Self {
            list,
            images,
            symmetries,
            inverses: inverses(symmetries),
        }
    }
}

fn line_by_line(rules: Rules) -> Vec<CellSet> {
    let mut list = Vec::with_capacity(rules.geometry().windows.len());
    for direction in &rules.geometry().directions {
        let (starts, step) = (direction.starts, direction.step);
        let window = |start: Cell| -> CellSet {
            (0..rules.k())
                .map(|place| Cell::at(start.index() + place * step))
                .collect()
        };
        // A line's first window is one with no other a step before it.
        for first in (starts - CellSet(starts.0 << step)).iter() {
            let along = (first.index()..64).step_by(step).map(Cell::at);
            list.extend(
                along
                    .take_while(|&start| starts.contains(start))
                    .map(window),
            );
        }
    }
    list
}

fn inverses(symmetries: &Symmetries) -> [usize; 8] {
    // A symmetry that keeps a corner and its neighbour in place keeps every cell in place.
    let probes = [0, 1].map(|index| symmetries.images(Cell::at(index).into()));
    std::array::from_fn(|there| {
        let returns = |&back: &usize| {
            probes
                .iter()
                .all(|cell| symmetries.images(cell[there])[back] == cell[0])
        };
        (0..8).find(returns).unwrap_or(there)
    })
}
