//! The lines of a board, numbered so that those in one row, column or diagonal are neighbours.

use crate::games::tic_tac_toe::{Cell, CellSet, Rules, Symmetries};

/// What the searches need to know of a board. No board has more than 210 lines, so a byte numbers them.
pub(super) struct LineTable {
    /// Row by row, then the columns and diagonals, and in order along each.
    pub list: Vec<CellSet>,
    /// For each line, the number of its image under each symmetry.
    pub images: Vec<[u8; 8]>,
    pub symmetries: &'static Symmetries,
    /// For each symmetry, the one that undoes it.
    pub inverses: [usize; 8],
}

impl LineTable {
    pub(super) fn new(rules: Rules) -> Self {
        let list = in_order(rules);
        let symmetries = rules.geometry().symmetries();
        let number =
            |image: CellSet| list.iter().position(|&line| line == image).unwrap_or(0) as u8;
        let images = list
            .iter()
            .map(|&line| symmetries.images(line).map(number))
            .collect();
        Self {
            list,
            images,
            symmetries,
            inverses: inverses(symmetries),
        }
    }
}

fn in_order(rules: Rules) -> Vec<CellSet> {
    let mut list = Vec::with_capacity(rules.geometry().lines.len());
    for direction in &rules.geometry().directions {
        let starts = direction.starts;
        let step = direction.step;
        let line_from = |start: Cell| -> CellSet {
            (0..rules.k())
                .map(|place| Cell::at(start.index() + place * step))
                .collect()
        };
        // The first line of a row, column or diagonal has no other a step before it.
        for first in (starts - CellSet(starts.0 << step)).iter() {
            let along = (first.index()..64).step_by(step).map(Cell::at);
            list.extend(
                along
                    .take_while(|&start| starts.contains(start))
                    .map(line_from),
            );
        }
    }
    list
}

fn inverses(symmetries: &Symmetries) -> [usize; 8] {
    // A symmetry that keeps a corner and its neighbour in place keeps every cell in place.
    let probes = [0, 1].map(|index| symmetries.images(Cell::at(index).into()));
    std::array::from_fn(|symmetry| {
        let undoes_it = |&other: &usize| {
            probes
                .iter()
                .all(|images| symmetries.images(images[symmetry])[other] == images[0])
        };
        (0..8).find(undoes_it).unwrap_or(symmetry)
    })
}
