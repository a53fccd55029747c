//! Boards as programs print them: on one line or several, with bars and rules, or as a list of rows.
//!
//! Each form is reduced to the plain notation, `XO./.X./...`. Whatever could be read in two ways is refused.

use super::MoveText;
pub(super) use super::pasted_rows::GridSize;
use super::pasted_rows::{BARS, is_column_letters, is_list, rows_of};
use crate::base::syntax::is_blank;
use crate::base::words::excerpt;
use crate::search::Side;

/// Why a text is no position of the game. Each holds the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    /// More lines might make a board of it.
    #[error("{0}")]
    Incomplete(String),
    #[error("{0}")]
    Unreadable(String),
    /// It is a board, but no game leads to it.
    #[error("{0}")]
    Unreachable(String),
}

impl BoardError {
    pub(crate) fn is_incomplete(&self) -> bool {
        matches!(self, Self::Incomplete(_))
    }
}

/// Reads a board of X and O, which the side to move may follow.
///
/// `setup` gets the plain notation, and the side to move if the text gives it.
pub(super) fn read_grid<G>(
    text: &str,
    size: GridSize,
    setup: impl Fn(&str, Option<Side>) -> Result<G, BoardError>,
) -> Result<G, BoardError> {
    let text = tidied(text);
    let as_cells = read_cells(&text, size, |board| setup(board, None));
    let Some((board, last_word)) = text.rsplit_once([' ', '\n']) else {
        return as_cells;
    };
    let Some(turn) = Side::named(last_word) else {
        return as_cells;
    };
    let with_turn = read_cells(board, size, |board| setup(board, Some(turn)));
    // Where cells stand apart, a last lone letter is a cell unless there is one too many.
    let is_a_cell = has_cells_apart(board.lines().last().unwrap_or_default())
        && (is_whole(&as_cells) || !is_whole(&with_turn));
    if is_a_cell { as_cells } else { with_turn }
}

/// The size of a written board, if its rows are of one length. It need not be the game's.
pub(super) fn measure(text: &str) -> Option<GridSize> {
    let text = tidied(text);
    let without_turn = match text.rsplit_once([' ', '\n']) {
        Some((board, last_word)) if Side::named(last_word).is_some() => board,
        _ => &text,
    };
    let mut sizes = (3..=8).flat_map(|rows| (3..=8).map(move |cols| GridSize { rows, cols }));
    let fits = |board: &str, size: GridSize| {
        let rows = rows_of(board, size);
        rows.len() == size.rows && rows.iter().all(|row| row.len() == size.cols)
    };
    // Labels and frames are taken for cells in too wide a board, so the narrowest comes first.
    sizes.find(|&size| fits(&text, size) || fits(without_turn, size))
}

fn tidied(text: &str) -> String {
    let text = text.replace(|character| is_blank(character) && character != '\n', " ");
    let lines: Vec<&str> = text.lines().map(without_words).collect();
    lines.join("\n").trim().to_owned()
}

fn is_whole<G>(reading: &Result<G, BoardError>) -> bool {
    matches!(reading, Ok(_) | Err(BoardError::Unreachable(_)))
}

/// Reads a board with no side after it. It is incomplete only if more rows could still come.
fn read_cells<G>(
    text: &str,
    size: GridSize,
    setup: impl Fn(&str) -> Result<G, BoardError>,
) -> Result<G, BoardError> {
    let rows = rows_of(text, size);
    let mut message = match notation(&rows).and_then(|board| setup(&board)) {
        Err(BoardError::Incomplete(message)) => message,
        reading => return reading,
    };
    let cells = || rows.iter().flatten();
    let has_a_short_row = rows.iter().any(|row| row.len() < size.cols);
    let is_spaced_out = (rows.len() > 1 || text.contains("  ")) && !is_list(text);
    if has_a_short_row && is_spaced_out && cells().all(|cell| is_mark(cell)) {
        message = "Empty cells need a sign, since spaces cannot be counted. \
                   Write . for each, as in X.O."
            .into();
    }
    // A row may have a label.
    let could_go_on = rows.len() < size.rows && rows.iter().all(|row| row.len() <= size.cols + 1);
    if could_go_on {
        Err(BoardError::Incomplete(message))
    } else {
        Err(BoardError::Unreadable(message))
    }
}

fn is_mark(cell: &str) -> bool {
    Side::named(cell).is_some()
}

fn has_cells_apart(row: &str) -> bool {
    let is_one_cell = |word: &str| {
        word.trim_matches(['(', ')', '[', ']']).chars().count() <= 1 || word.parse::<u8>().is_ok()
    };
    row.contains(BARS) || row.split(' ').all(is_one_cell)
}

/// Whether a line could be part of a printed board. A move such as `2 3` could, so only `setup` asks.
pub(crate) fn is_board_line(line: &str) -> bool {
    let is_heading = without_words(line).is_empty() && !line.is_empty();
    let line = without_words(line);
    let all_marks = !has_words(line) || is_row_of_letters(line);
    let only_a_move = MoveText::read(line).is_ok() || line.trim() == "?" || line.contains('#');
    is_heading || is_column_letters(line) || all_marks && !only_a_move && !line.trim().is_empty()
}

/// Whether a line is a row in which letters other than X and O stand for cells.
fn is_row_of_letters(line: &str) -> bool {
    let words: Vec<&str> = line
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_a_cell = |word: &&str| word.chars().count() == 1 || word.eq_ignore_ascii_case("empty");
    let has_digits = line.contains(|character: char| character.is_ascii_digit());
    let is_set_apart = line.contains(BARS) || line.contains(['\'', '"']);
    words.iter().all(is_a_cell) && (is_set_apart || words.len() >= 3 && !has_digits)
}

fn has_words(text: &str) -> bool {
    let is_marks = |word: &str| {
        word.chars().all(|letter| "xoXO".contains(letter))
            || word.chars().all(|digit| digit.is_ascii_digit())
    };
    !text
        .split(|character: char| !character.is_alphanumeric())
        .all(|word| is_marks(word) || matches!(word, "None" | "null"))
}

/// A line less a heading such as `Board:`, or less the words that plywise itself prints beside a board.
fn without_words(line: &str) -> &str {
    let indent = line.len() - line.trim_start().len();
    match line[indent..].split_once("    ") {
        _ if line.trim_end().ends_with(':') => "",
        Some((row, beside))
            if has_words(beside)
                && !is_column_letters(line)
                && (!has_words(row) || is_column_letters(row)) =>
        {
            row
        }
        _ => line,
    }
}

fn notation(rows: &[Vec<String>]) -> Result<String, BoardError> {
    let cells: Vec<&str> = rows.iter().flatten().map(String::as_str).collect();
    check_numbers(&cells)?;
    let mut plain_rows = Vec::new();
    for row in rows {
        let plain_row: Result<String, _> = row.iter().map(|cell| plain_cell(cell)).collect();
        plain_rows.push(plain_row?);
    }
    Ok(plain_rows.join("/"))
}

fn plain_cell(cell: &str) -> Result<&str, BoardError> {
    match cell.to_lowercase().as_str() {
        "" | "·" | "*" | "none" | "null" | "e" | "empty" => Ok("."),
        _ if cell.parse::<usize>().is_ok() => Ok("."),
        _ if cell.chars().count() > 1 => Err(BoardError::Unreadable(format!(
            "`{}` is not one cell. Write X, O, and . for an empty cell.",
            excerpt(cell)
        ))),
        _ => Ok(cell),
    }
}

/// Programs often print an empty cell as its number. Anything else in digits might be a mark.
fn check_numbers(cells: &[&str]) -> Result<(), BoardError> {
    let mut numbered: Vec<(i64, i64)> = Vec::new();
    for (index, cell) in (0..).zip(cells) {
        numbered.extend(cell.parse().map(|number| (number, index)));
    }
    let counts_from = |base: i64| {
        numbered
            .iter()
            .all(|&(number, index)| number == index + base)
    };
    let marks = cells.iter().filter(|cell| is_mark(cell)).count();
    let are_the_empty_cells = marks + numbered.len() == cells.len()
        && (counts_from(1) || counts_from(0) && numbered.len() > 1);
    if numbered.is_empty() || are_the_empty_cells {
        return Ok(());
    }
    let has_an_o = cells.iter().any(|cell| Side::named(cell) == Some(Side::O));
    let are_zeros = numbered.iter().all(|&(number, _)| number == 0);
    let message = if are_zeros && !has_an_o && numbered.len() < cells.len() {
        "Does 0 mean O? Write the letter O for a mark, and . for an empty cell."
    } else {
        "Numbers in a board could stand for marks or for cells. \
         Write X, O, and . for an empty cell."
    };
    // A first line of numbers may turn out to be the columns' labels.
    Err(BoardError::Incomplete(message.into()))
}
