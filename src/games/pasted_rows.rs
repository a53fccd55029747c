//! Taking a pasted board apart into rows of cells, whatever the cells hold.

use crate::base::syntax::unquoted;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy)]
pub(super) struct GridSize {
    pub rows: usize,
    pub cols: usize,
}

pub(super) fn is_list(text: &str) -> bool {
    text.starts_with(['[', '(', '{']) && text.contains([',', '\'', '"'])
}

/// The cells of each row, without rules, frames and labels. `size` settles what is ambiguous.
pub(super) fn rows_of(text: &str, size: GridSize) -> Vec<Vec<String>> {
    if is_list(text) {
        listed_rows(text, size)
    } else {
        printed_rows(text, size)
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

pub(super) fn is_column_letters(line: &str) -> bool {
    let letters: String = line
        .chars()
        .filter(|&character| character != ' ' && !BARS.contains(&character))
        .collect();
    letters.len() > 1 && "abcdefgh".starts_with(&letters.to_lowercase())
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
        for row in &mut rows {
            row.remove(0);
        }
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
    let cells = between_bars(line, size);
    // Where each cell has a box of its own, two bars stand between neighbours.
    let boxed = between_bars(&line.replace("||", "|"), size);
    if cells.len() > size.cols && boxed.len() == size.cols {
        boxed
    } else {
        cells
    }
}

fn between_bars(line: &str, size: GridSize) -> Vec<String> {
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
