//! Boards as programs print them: on one line or several, with bars and rules, or as a list of rows.
//!
//! Each form is reduced to the plain notation, `XO./.X./...`. Whatever could be read in two ways is refused.

use super::MoveText;
use crate::base::syntax::{is_blank, unquoted};
use crate::base::words::excerpt;
use crate::search::Side;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Why a text is no position of the game. Each holds the cause and the way out.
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

#[derive(Clone, Copy)]
pub(super) struct GridSize {
    pub rows: usize,
    pub cols: usize,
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
    let text = text.replace(|character| is_blank(character) && character != '\n', " ");
    let lines: Vec<&str> = text.lines().map(without_words).collect();
    let text = lines.join("\n");
    let text = text.trim();
    let as_cells = notation(text, size).and_then(|board| setup(&board, None));
    let Some((board, last_word)) = text.rsplit_once([' ', '\n']) else {
        return as_cells;
    };
    let Some(turn) = Side::named(last_word) else {
        return as_cells;
    };
    // Where cells stand apart, a last lone letter is a cell unless there is one too many.
    let is_whole = matches!(as_cells, Ok(_) | Err(BoardError::Unreachable(_)));
    if is_whole && has_cells_apart(board.lines().last().unwrap_or_default()) {
        return as_cells;
    }
    setup(&notation(board, size)?, Some(turn))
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
    let all_marks = !has_words(line);
    let only_a_move = MoveText::read(line).is_ok() || line.trim() == "?" || line.contains('#');
    is_heading || is_column_letters(line) || all_marks && !only_a_move && !line.trim().is_empty()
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

/// Whether a line is only a rule between rows, or a frame.
pub(crate) fn is_rule(line: &str) -> bool {
    let is_stroke = |character: char| {
        "-+=_| ".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
    };
    let long = ["--", "__", "+", "=", "─", "━", "═"]
        .iter()
        .any(|stroke| line.contains(stroke));
    long && line.chars().all(is_stroke)
}

fn is_column_letters(line: &str) -> bool {
    let letters: String = line
        .chars()
        .filter(|&character| character != ' ' && !BARS.contains(&character))
        .collect();
    letters.len() > 1 && "abcdefgh".starts_with(&letters.to_lowercase())
}

fn notation(text: &str, size: GridSize) -> Result<String, BoardError> {
    let is_list = text.starts_with(['[', '(', '{']) && text.contains([',', '\'', '"']);
    let rows = if is_list {
        listed_rows(text, size)
    } else {
        printed_rows(text, size)
    };
    // Programs often print an empty cell as its number. Anything else in digits might be a mark.
    let cells = || rows.iter().flatten().zip(0_usize..);
    let numbered: Vec<(usize, usize)> = cells()
        .filter_map(|(cell, index)| Some((cell.parse().ok()?, index)))
        .collect();
    let counts_from = |base: usize| {
        numbered
            .iter()
            .all(|&(number, index)| number == index + base)
    };
    let is_mark = |cell: &str| cell.eq_ignore_ascii_case("x") || cell.eq_ignore_ascii_case("o");
    let only_empties = cells().all(|(cell, _)| is_mark(cell) || cell.parse::<usize>().is_ok());
    let marked_as_numbers = cells().any(|(cell, _)| cell == "-1");
    if marked_as_numbers
        || !numbered.is_empty()
            && !(only_empties && (counts_from(1) || counts_from(0) && numbered.len() > 1))
    {
        return Err(BoardError::Incomplete("Numbers in a board could stand for marks or for cells. Write X, O, and . for an empty cell.".into()));
    }
    let plain = |cell: &String| match cell.as_str() {
        "" | "·" | "*" | "None" | "null" => Ok(".".to_owned()),
        _ if cell.parse::<usize>().is_ok() => Ok(".".to_owned()),
        _ if cell.chars().count() > 1 => Err(BoardError::Unreadable(format!(
            "`{}` is not one cell. Write X, O, and . for an empty cell.",
            excerpt(cell)
        ))),
        _ => Ok(cell.clone()),
    };
    Ok(rows
        .iter()
        .map(|row| row.iter().map(plain).collect())
        .collect::<Result<Vec<String>, _>>()?
        .join("/"))
}

/// The rows of `[['X', '', None], ...]`, of `["XO.", ...]`, or of one flat list of cells.
fn listed_rows(text: &str, size: GridSize) -> Vec<Vec<String>> {
    let lists = text
        .split_inclusive([']', ')', '}'])
        .filter_map(|part| part.rsplit_once(['[', '(', '{']));
    let mut rows = Vec::new();
    for (_, list) in lists {
        let mut items: Vec<&str> = list
            .trim_end_matches([']', ')', '}'])
            .split(',')
            .map(str::trim)
            .collect();
        if !items.len().is_multiple_of(size.cols) || items.iter().any(|item| item.len() > 4) {
            items.pop_if(|last| last.is_empty());
        }
        let items: Vec<&str> = items.into_iter().map(unquoted).collect();
        if items
            .iter()
            .all(|item| item.chars().count() == size.cols && !matches!(*item, "None" | "null"))
            && size.cols > 1
        {
            rows.extend(items.iter().map(|row| {
                row.chars()
                    .map(|cell| cell.to_string().trim().to_owned())
                    .collect()
            }));
        } else {
            rows.push(items.iter().map(|cell| cell.trim().to_owned()).collect());
        }
    }
    rows
}

fn printed_rows(text: &str, size: GridSize) -> Vec<Vec<String>> {
    let barred = text.contains(BARS);
    // In `_X_|_O_|___` the rule and the row are one line.
    let is_underlined = barred
        && ["_X_", "_O_"]
            .iter()
            .any(|mark| text.to_uppercase().contains(mark));
    // Without bars, dashes that would just fill rows are empty cells.
    let is_empty_cells = |line: &str| {
        let dashes = line
            .chars()
            .filter(|character| matches!(character, '-' | '_'))
            .count();
        !barred
            && dashes == line.replace(' ', "").len()
            && (dashes == size.cols || !text.contains('\n'))
    };
    let lines = text
        .split(['\n', '/'])
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_column_letters(line));
    let mut rows: Vec<Vec<String>> = lines
        .filter(|line| {
            !is_rule(line) || is_empty_cells(line) || is_underlined && line.contains(BARS)
        })
        .map(|line| cells_of(line, size))
        .collect();
    let is_labelled =
        |row: &Vec<String>| row.len() == size.cols + 1 && row[0].parse::<usize>().is_ok();
    let is_header = |row: &Vec<String>| {
        row.iter()
            .all(|cell| cell.is_empty() || cell.parse::<usize>().is_ok())
    };
    if rows.len() > 1
        && rows[1..].iter().all(is_labelled)
        && (is_labelled(&rows[0]) || is_header(&rows[0]))
    {
        rows.retain(is_labelled);
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    // `-|-|-` is a rule, not a row, where empty cells are written in another way.
    let is_dashes = |row: &Vec<String>| row.iter().all(|cell| cell == "-");
    let other_empties = rows
        .iter()
        .flatten()
        .any(|cell| matches!(cell.as_str(), "" | "." | "_"));
    if barred && (other_empties || rows.len() > size.rows) {
        rows.retain(|row| !is_dashes(row));
    }
    rows
}

fn cells_of(line: &str, size: GridSize) -> Vec<String> {
    // Brackets go round cells, as in `[X][ ][O]`, and round plywise's own marks.
    let line = line
        .replace("[ ]", " . ")
        .replace(['(', ')', '[', ']', ','], " ");
    // Bars at the ends alone are only a frame.
    let framed = line
        .strip_prefix(BARS)
        .and_then(|line| line.strip_suffix(BARS))
        .filter(|inner| inner.split_whitespace().count() > 1);
    let line = framed
        .filter(|inner| !inner.contains(BARS))
        .unwrap_or(&line);
    if !line.contains(BARS) {
        let split = |word: &str| match word.parse::<i8>() {
            Ok(_) if word != line.trim() => vec![word.to_owned()],
            _ => word.chars().map(String::from).collect(),
        };
        return line.split_whitespace().flat_map(split).collect();
    }
    let mut cells: Vec<String> = line
        .split(BARS)
        .map(|cell| cell.trim_matches([' ', '_']).to_owned())
        .collect();
    // A frame adds a bar at each end. A row's label may stand before the first.
    if cells.len() > size.cols + 1 && cells.last().is_some_and(String::is_empty) {
        cells.pop();
        if cells[0].is_empty() {
            cells.remove(0);
        }
    }
    cells
}
