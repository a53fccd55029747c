//! Random boards for the property tests of every layer.

use proptest::prelude::*;

use super::{Board, Cell, Rules};
use crate::base::Random;
use crate::search::Side;

/// An unfinished position of any game up to 5x5, with either side starting and at most `max_empty` empty cells.
pub(crate) fn boards(max_empty: u32) -> impl Strategy<Value = Board> {
    let parts = (
        1..=5_usize,
        2..=5_usize,
        2..=4_usize,
        any::<bool>(),
        any::<bool>(),
        1..=max_empty,
        any::<u64>(),
    );
    parts.prop_filter_map(
        "the game ended too soon",
        |(rows, cols, k, scoring, x_first, empty, seed)| {
            let rules = Rules::new(rows, cols, k).ok()?;
            let rules = if scoring { rules.with_scoring() } else { rules };
            let mut board = Board::empty(rules, if x_first { Side::X } else { Side::O });
            let mut random = Random::new(&[seed]);
            while board.legal().len() > empty {
                board = board.after(random.pick(&quiet_moves(&board))?);
            }
            Some(board)
        },
    )
}

/// The moves that do not end the game, in reading order.
fn quiet_moves(board: &Board) -> Vec<Cell> {
    let cells = board.legal().iter();
    cells
        .filter(|&cell| !board.after(cell).legal().is_empty())
        .collect()
}
