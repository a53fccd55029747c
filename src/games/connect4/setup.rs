//! Writing a board, reading one, and checking that it keeps the rules.

use super::grid::{Cells, Grid, below, column_of, each};
use super::lines::has_four;
use super::naming::game_name;
use super::position::{ColumnIndex, ConnectFour};
use crate::base::words::counted;
use crate::games::BoardError;
use crate::games::pasted_board::{GridSize, read_grid};
use crate::search::{BySide, Side};

/// The rows from the top, such as `..../..../O.../XX..`.
pub(super) fn notation(game: &ConnectFour) -> String {
    let sign = |cell: Cells| game.owner(cell).map_or(".".into(), |side| side.to_string());
    let signs: Vec<String> = game.grid.in_reading_order().map(sign).collect();
    let rows: Vec<String> = signs
        .chunks(game.grid.columns())
        .map(<[_]>::concat)
        .collect();
    rows.join("/")
}

pub(super) fn setup(grid: Grid, text: &str, first: Side) -> Result<ConnectFour, BoardError> {
    let size = GridSize {
        rows: grid.rows(),
        cols: grid.columns(),
    };
    let rows: Vec<&str> = text.lines().filter(|line| !is_heading(line)).collect();
    read_grid(&rows.join("\n"), size, |board, turn| {
        let discs = read_discs(grid, board)?;
        let has_fewer = |&side: &Side| discs[side].count_ones() < discs[side.other()].count_ones();
        let turn = turn.or(Side::BOTH.into_iter().find(has_fewer));
        let game = ConnectFour::new(grid, discs, turn.unwrap_or(first));
        match broken_rule(&game) {
            None => Ok(game),
            Some(rule) => Err(BoardError::Unreachable(format!(
                "No game reaches that board: {rule}."
            ))),
        }
    })
}

/// Whether a line holds the columns' numbers, which programs print above or below the board.
fn is_heading(line: &str) -> bool {
    let digits: String = line.chars().filter(char::is_ascii_alphanumeric).collect();
    digits.starts_with("1234") || digits.starts_with("0123")
}

fn read_discs(grid: Grid, board: &str) -> Result<BySide<Cells>, BoardError> {
    let rows: Vec<&str> = board.split('/').filter(|row| !row.is_empty()).collect();
    let owners: Vec<Option<Side>> = rows.concat().chars().map(owner).collect::<Result<_, _>>()?;
    let wrong_shape = |found: String| {
        Err(BoardError::Incomplete(format!(
            "That board has {found}, but {} has {} rows of {}. \
             Write every cell, with . for an empty one, or choose another game.",
            game_name(grid),
            grid.rows(),
            grid.columns()
        )))
    };
    if owners.len() != grid.rows() * grid.columns() {
        return wrong_shape(counted(owners.len(), "cell"));
    }
    if let Some(row) = rows.iter().find(|row| row.len() % grid.columns() != 0) {
        return wrong_shape(format!("a row of {}", row.len()));
    }
    let mut discs = BySide::default();
    for (cell, owner) in grid.in_reading_order().zip(owners) {
        if let Some(side) = owner {
            discs[side] |= cell;
        }
    }
    Ok(discs)
}

/// R and Y are for red and yellow.
fn owner(sign: char) -> Result<Option<Side>, BoardError> {
    match sign.to_ascii_uppercase() {
        'X' | 'R' => Ok(Some(Side::X)),
        'O' | 'Y' => Ok(Some(Side::O)),
        '.' | '-' | '_' => Ok(None),
        _ => Err(BoardError::Unreadable(format!(
            "`{sign}` is not a disc. Write X, O, and . for an empty cell."
        ))),
    }
}

fn broken_rule(game: &ConnectFour) -> Option<String> {
    let turn = game.turn;
    let last = turn.other();
    let count = |side: Side| game.discs[side].count_ones();
    let gaps = below(game.taken()) & game.empty();
    if gaps != 0 {
        let column = ColumnIndex(column_of(gaps));
        return Some(format!(
            "a disc in column {column} has an empty cell below it. Write the rows from the top"
        ));
    }
    if count(turn).abs_diff(count(last)) > 1 {
        let xs = counted(count(Side::X), "disc");
        let os = count(Side::O);
        return Some(format!(
            "X has {xs} and O has {os}, but the sides take turns"
        ));
    }
    if count(turn) > count(last) {
        return Some(format!(
            "{turn} has more discs than {last}, so it is {last}'s turn"
        ));
    }
    if has_four(game.discs[turn]) {
        return Some(format!(
            "{last} has moved after {turn}'s four in a row ended the game"
        ));
    }
    let uncovered = game.discs[last] & !below(game.taken());
    let could_be_last = |cell: Cells| !has_four(game.discs[last] ^ cell);
    if game.is_won && !each(uncovered).any(could_be_last) {
        return Some(format!("play went on after {last} had four in a row"));
    }
    None
}
