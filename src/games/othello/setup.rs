//! A board in writing: row by row from the top, or all its cells in one word.

use super::cells::{BoardWidth, each, only};
use super::position::Othello;
use crate::base::words::counted;
use crate::games::BoardError;
use crate::games::pasted_board::read_grid;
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
    read_grid(text, width.grid_size(), |board, turn| {
        let discs = read_discs(board, width)?;
        let position =
            |turn: Side| Othello::with_discs(width, discs[Side::X], discs[Side::O], turn);
        if let Some(turn) = turn {
            return Ok(position(turn));
        }
        // Each move adds one disc, so their number says whose turn it is if nobody has passed.
        let is_even = (discs[Side::X] | discs[Side::O]).count_ones() % 2 == 0;
        Ok(position(if is_even { first } else { first.other() }))
    })
}

fn read_discs(board: &str, width: BoardWidth) -> Result<BySide<u64>, BoardError> {
    let symbols = || board.chars().filter(|&symbol| symbol != '/');
    if let Some(symbol) = symbols().find(|&symbol| !"XxOo.-_".contains(symbol)) {
        return Err(BoardError::Unreadable(format!(
            "`{symbol}` is not a disc. Write X for Black, O for White, and . or - for an empty cell."
        )));
    }
    check_shape(board, width)?;
    let mut discs = BySide::<u64>::default();
    for (symbol, cell) in symbols().zip(each(width.cells())) {
        if let Some(side) = Side::named(&symbol.to_string()) {
            discs[side] |= only(cell);
        }
    }
    if discs == BySide::default() {
        return Err(BoardError::Unreachable(
            "That board has no discs, and Othello starts with four. Type `new` for the start."
                .into(),
        ));
    }
    Ok(discs)
}

fn check_shape(board: &str, width: BoardWidth) -> Result<(), BoardError> {
    let rows: Vec<usize> = board.split('/').map(str::len).collect();
    let cells: usize = rows.iter().sum();
    let fits = |width: BoardWidth| {
        cells == width.get().pow(2) && rows.iter().all(|row| row % width.get() == 0)
    };
    if fits(width) {
        return Ok(());
    }
    let found = match rows.iter().find(|&row| row % width.get() != 0) {
        Some(row) if cells == width.get().pow(2) => format!("a row of {row}"),
        _ => counted(cells, "cell"),
    };
    let remedy = match BoardWidth::ALL.into_iter().find(|&other| fits(other)) {
        Some(other) => format!("For that size, type `new {}` first.", other.game_name()),
        None => "Write every cell, with . or - for an empty one.".to_owned(),
    };
    Err(BoardError::Incomplete(format!(
        "That board has {found}, but {} has {width} rows of {width}. {remedy}",
        width.game_name(),
        width = width.get()
    )))
}
