//! The names of the game, of its moves and of its cells.

use std::fmt;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};

use super::grid::{Cells, Grid, MAX_SIDE, column_of, row_of};
use super::position::{ColumnIndex, ConnectFour};
use crate::base::syntax::{Parsed, expect, keyword, refuse, taken};
use crate::base::words::excerpt;
use crate::game::{MoveError, MoveText, Numbering, by, index};

const MIN_SIDE: usize = 4;

/// `connect4 [RxC]`
pub(super) fn grid(input: &str) -> Parsed<'_, Grid> {
    let four = || alt((keyword("4"), keyword("four")));
    let in_two_words = value((), (keyword("connect"), four()));
    let mut name = alt((
        keyword("connect4"),
        keyword("connect-4"),
        keyword("connectfour"),
        keyword("connect-four"),
        in_two_words,
    ));
    let size = (
        index,
        expect("an x and the number of columns, as in 6x7", by),
        expect("the number of columns", index),
    );
    let (after_name, ()) = name.parse(input)?;
    let (rest, size) = opt(size).parse(after_name)?;
    let (rows, _, columns) = size.unwrap_or((6, 'x', 7));
    let sides = MIN_SIDE..=MAX_SIDE;
    if !sides.contains(&rows) || !sides.contains(&columns) {
        let message = format!(
            "Connect Four has {MIN_SIDE} to {MAX_SIDE} rows and {MIN_SIDE} to {MAX_SIDE} columns. \
             The usual board is 6x7."
        );
        return refuse(taken(after_name, rest), message);
    }
    Ok((rest, Grid::new(rows, columns)))
}

pub(super) fn game_name(grid: Grid) -> String {
    match (grid.rows(), grid.columns()) {
        (6, 7) => "connect4".into(),
        (rows, columns) => format!("connect4 {rows}x{columns}"),
    }
}

/// A cell as its column's letter and its height, as books on the game write it: `d1`.
pub(super) fn cell_name(cell: Cells) -> String {
    let letter = char::from(b'a' + column_of(cell) as u8);
    format!("{letter}{}", row_of(cell) + 1)
}

/// A column's letter, or the digits of several columns.
pub(super) fn is_move_word(word: &str) -> bool {
    letter_index(word).is_some() || word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `4453` is four moves, since no column has two digits.
pub(super) fn split_transcript(text: &MoveText) -> Option<Vec<MoveText>> {
    let as_move = |digit: char| Some(MoveText::Number(digit.to_digit(10)? as usize));
    text.to_string().chars().map(as_move).collect()
}

/// The column that a text names, whether it is full or not.
pub(super) fn column_named(
    grid: Grid,
    text: &MoveText,
    numbering: Numbering,
) -> Option<ColumnIndex> {
    let index = match text {
        MoveText::Number(number) => number.checked_sub(numbering.base())?,
        MoveText::Word(word) => letter_index(word)?,
        MoveText::Name(..) | MoveText::RowColumn(..) => return None,
    };
    (index < grid.columns()).then_some(ColumnIndex(index))
}

pub(super) fn read_move(
    game: &ConnectFour,
    text: &MoveText,
    numbering: Numbering,
) -> Result<ColumnIndex, MoveError> {
    let first = numbering.base();
    let last = first + game.grid.columns() - 1;
    let written = excerpt(&text.to_string());
    let is_transcript = split_transcript(text).is_some_and(|moves| moves.len() > 1);
    let cause = match (column_named(game.grid, text, numbering), text) {
        (Some(column), _) if game.landing(column) != 0 => return Ok(column),
        (Some(column), _) if column.to_string() == written => format!("Column {column} is full."),
        (Some(column), _) => format!("Column {column} ({written}) is full."),
        (None, MoveText::Name(..) | MoveText::RowColumn(..)) => format!(
            "A disc drops as far as it can, so name only its column, {first} to {last}, and not {written}."
        ),
        (None, _) if is_transcript => format!(
            "There is no column {written}: they are {first} to {last}. `line {written}` plays several moves."
        ),
        (None, _) => format!("There is no column {written}: they are {first} to {last}."),
    };
    Err(MoveError::Illegal(cause))
}

fn letter_index(word: &str) -> Option<usize> {
    let letter: char = word.parse().ok()?;
    ('a'..='z').position(|other| other.eq_ignore_ascii_case(&letter))
}

impl fmt::Display for ColumnIndex {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.0 + 1)
    }
}
