//! Writing a board, reading one, and checking that it keeps the rules.

use super::grid::{Cells, Grid, below, column_of, each};
use super::lines::has_four;
use super::naming::game_name;
use super::position::{ColumnIndex, ConnectFour};
use crate::base::words::counted;
use crate::game::BoardError;
use crate::game::pasted_board::{GridSize, Legend};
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
    let legend = Legend {
        game: &game_name(grid),
        size: GridSize {
            rows: grid.rows(),
            cols: grid.columns(),
        },
        pieces: &Side::BOTH,
        // R and Y are for red and yellow.
        alphabets: &["X O", "R Y", "1 2", "1 -1", "🔴 🟡"],
        noun: "disc",
        advice: "Write X, O, and . for an empty cell.",
    };
    legend.read(text, |owners, turn| {
        let mut discs = BySide::<Cells>::default();
        for (cell, owner) in grid.in_reading_order().zip(owners) {
            if let Some(side) = *owner {
                discs[side] |= cell;
            }
        }
        let has_fewer = |&side: &Side| discs[side].count_ones() < discs[side.other()].count_ones();
        let turn = turn.or(Side::BOTH.into_iter().find(has_fewer));
        let game = ConnectFour::new(grid, discs, turn.unwrap_or(first));
        match broken_rule(&game) {
            None => Ok(game),
            Some(rule) => Err(format!("No game reaches that board: {rule}.")),
        }
    })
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
