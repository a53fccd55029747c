//! Going through every way to choose so many cells.

use super::{Cell, CellSet};
use crate::base::Stop;

/// Visits each set of `size` cells out of `pool`.
pub(super) fn for_each_subset(
    pool: CellSet,
    size: u32,
    mut visit: impl FnMut(CellSet) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut add = |chosen: CellSet, cell: Cell| Ok(Some(chosen.with(cell)));
    for_each_extension(CellSet::EMPTY, pool, size, &mut add, &mut visit)
}

/// Visits what `add` makes of `start` with each set of `size` cells out of `pool`, added in reading order.
/// Where `add` gives `None`, every set that begins with those cells is skipped.
pub(super) fn for_each_extension<T: Copy>(
    start: T,
    mut pool: CellSet,
    size: u32,
    add: &mut impl FnMut(T, Cell) -> Result<Option<T>, Stop>,
    visit: &mut impl FnMut(T) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if size == 0 {
        return visit(start);
    }
    // The first cell must leave enough after it for the rest.
    let first_cells = (pool.len() + 1).saturating_sub(size);
    for cell in pool.iter().take(first_cells as usize) {
        pool = pool.without(cell);
        let Some(extended) = add(start, cell)? else {
            continue;
        };
        match size {
            1 => visit(extended)?,
            // Most calls would be for the last cell, so it gets a loop of its own.
            2 => {
                for last in pool.iter() {
                    if let Some(complete) = add(extended, last)? {
                        visit(complete)?;
                    }
                }
            }
            _ => for_each_extension(extended, pool, size - 1, add, visit)?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_subset_is_visited_once() {
        let pool = CellSet(0b1011_0101);
        for size in 0..=6 {
            let mut visited = Vec::new();
            let note = |subset: CellSet| {
                visited.push(subset);
                Ok(())
            };
            for_each_subset(pool, size, note).unwrap();
            visited.sort();
            let expected: Vec<CellSet> = (0..=pool.0)
                .map(CellSet)
                .filter(|cells| cells.is_within(pool) && cells.len() == size)
                .collect();
            assert_eq!(visited, expected);
        }
    }
}
