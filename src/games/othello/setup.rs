//! A board in writing: row by row from the top, or all its cells in one word.

use super::cells::{BoardWidth, each, only};
use super::position::Othello;
use crate::game::BoardError;
use crate::game::pasted_board::{GridSize, Legend};
use crate::search::{BySide, Side};

pub(super) fn write_board(position: &Othello) -> String {
    let symbol = |cell: u8| match position.owner(cell) {
        Some(Side::X) => 'X',
        Some(Side::O) => 'O',
        None => '.',
    };
    let symbols: Vec<char> = each(position.width.cells()).map(symbol).collect();
    let rows: Vec<String> = symbols
        .chunks(position.width.get())
        .map(String::from_iter)
        .collect();
    rows.join("/")
}

/// Any arrangement of discs is taken, as composed problems need not come from a game.
pub(super) fn read_board(
    text: &str,
    width: BoardWidth,
    first: Side,
) -> Result<Othello, BoardError> {
    let legend = Legend {
        game: &width.game_name(),
        size: GridSize {
            rows: width.get(),
            cols: width.get(),
        },
        pieces: &Side::BOTH,
        alphabets: &["X O", "* O", "X 0", "B W", "1 2", "1 -1", "● ○", "⚫ ⚪"],
        noun: "disc",
        advice: "Write X for Black, O for White, and . or - for an empty cell.",
    };
    legend.read(text, |owners, turn| {
        let mut discs = BySide::<u64>::default();
        for (cell, owner) in each(width.cells()).zip(owners) {
            if let Some(side) = *owner {
                discs[side] |= only(cell);
            }
        }
        let count = owners.iter().flatten().count();
        if count == 0 {
            return Err(
                "That board has no discs, and Othello starts with four. Type `new` for the start."
                    .into(),
            );
        }
        // Each move adds one disc, so their number says whose turn it is if nobody has passed.
        let turn = turn.unwrap_or(if count % 2 == 0 { first } else { first.other() });
        Ok(Othello::with_discs(
            width,
            discs[Side::X],
            discs[Side::O],
            turn,
        ))
    })
}
