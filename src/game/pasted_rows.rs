//! Taking a pasted board apart into rows of cells, whatever the cells hold.
//!
//! Some lines may be rows or decoration: `1 2 3`, or `- - -`. The board's size settles it.

use crate::base::syntax::{QUOTES, unquoted};

pub(crate) const BARS: [char; 4] = ['|', '│', '┃', '║'];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub(crate) type Rows = Vec<Vec<String>>;

#[derive(Clone, Copy)]
pub(crate) struct GridSize {
    pub rows: usize,
    pub cols: usize,
}

impl GridSize {
    /// Several rows may be written as one.
    pub(crate) fn fits(self, rows: &Rows) -> bool {
        let cells: usize = rows.iter().map(Vec::len).sum();
        cells == self.rows * self.cols && rows.iter().all(|row| row.len() % self.cols == 0)
    }
}

/// The cells of each row, without rules, frames and labels. They need not fit the size.
pub(crate) fn rows_of(text: &str, size: GridSize) -> Rows {
    if text.contains(OPENING) && text.contains([',', '\'', '"']) {
        return listed_rows(text, size.cols);
    }
    let lines = text.split(['\n', '/']).map(str::trim);
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    let has_other_empties = text.contains(BARS)
        && lines.iter().any(|line| {
            let cells = cells_of(line, size.cols);
            !is_strokes(line) && cells.iter().any(|cell| matches!(&**cell, "" | "." | "_"))
        });
    let may_be_a_row = |line: &&str| {
        let cells = cells_of(line, size.cols);
        let is_dashes = cells.iter().all(|cell| cell == "-") && !has_other_empties;
        let is_empty = is_dashes || cells.iter().all(|cell| matches!(&**cell, "" | "_"));
        let is_barred_alike = line.contains(BARS) == text.contains(BARS);
        !is_strokes(line)
            || is_empty && is_barred_alike && (cells.len() == size.cols || !text.contains('\n'))
    };
    let all: Vec<&str> = lines.iter().copied().filter(may_be_a_row).collect();
    let unruled: Vec<&str> = all.iter().copied().filter(|it| !is_strokes(it)).collect();
    // Where a row is several lines high, only one of them holds anything.
    let bands = lines.split(|line| is_strokes(line));
    let tall: Vec<&str> = bands.flat_map(without_padding).collect();

    for lines in [&all, &unruled, &tall] {
        for lines in [without_column_labels(lines, size), lines] {
            let mut readings = without_row_labels(lines, size).into_iter();
            if let Some(rows) = readings.find(|rows| size.fits(rows)) {
                return rows;
            }
        }
    }
    let readings = without_row_labels(without_column_labels(&all, size), size);
    let has_whole_rows = |rows: &&Rows| rows.iter().all(|row| row.len() == size.cols);
    let nearest = readings.iter().find(has_whole_rows);
    nearest.unwrap_or(&readings[0]).clone()
}

/// Whether a line is only a rule between rows, or a frame.
pub(crate) fn is_rule(line: &str) -> bool {
    let long = ["--", "__", "+", "=", "─", "━", "═"];
    is_strokes(line) && long.iter().any(|stroke| line.contains(stroke))
}

fn is_strokes(line: &str) -> bool {
    let is_stroke = |sign: char| "-+=_:".contains(sign) || ('─'..='╿').contains(&sign);
    !is_padding(line) && line.replace([' ', '|'], "").chars().all(is_stroke)
}

fn is_padding(line: &str) -> bool {
    line.chars().all(|sign| sign == ' ' || BARS.contains(&sign))
}

fn without_padding<'a>(band: &[&'a str]) -> Vec<&'a str> {
    let mut lines = band.to_vec();
    lines.retain(|line| !is_padding(line));
    if lines.is_empty() {
        lines.extend(band.first());
    }
    lines
}

/// How many columns a line names, if it is `a b c`, `1 2 3` or `0 1 2`.
pub(crate) fn columns_named(line: &str) -> Option<usize> {
    let names = line.replace(|sign| " ()[]_".contains(sign) || BARS.contains(&sign), "");
    let counts = |all: &str| all.starts_with(&names.to_lowercase());
    let is_labels = ["abcdefghij", "0123456789", "123456789"]
        .into_iter()
        .any(counts);
    (is_labels && names.len() > 1).then_some(names.len())
}

fn without_column_labels<'a>(mut lines: &'a [&'a str], size: GridSize) -> &'a [&'a str] {
    let is_labels = |line: &&str| columns_named(line) == Some(size.cols);
    if lines.first().is_some_and(is_labels) {
        lines = &lines[1..];
    }
    if lines.last().is_some_and(is_labels) {
        lines = &lines[..lines.len() - 1];
    }
    lines
}

/// The rows as they stand, and then without the labels that they may have at either end.
fn without_row_labels(lines: &[&str], size: GridSize) -> [Rows; 5] {
    let firsts = labels(lines, |line| line.split([' ', '|', '│']).next());
    let lasts = labels(lines, |line| line.rsplit([' ', '|', '│']).next());
    let mut readings: [Rows; 5] = Default::default();
    for ((&line, first), last) in lines.iter().zip(firsts).zip(lasts) {
        let after_label = line[first.len()..].trim();
        let forms = [
            line,
            after_label,
            after_label.strip_suffix(first).unwrap_or(after_label),
            match after_label.strip_prefix(BARS) {
                Some(after_bar) if !first.is_empty() => after_bar,
                _ => line,
            },
            &line[..line.len() - last.len()],
        ];
        for (rows, form) in readings.iter_mut().zip(forms) {
            rows.push(cells_of(form, size.cols));
        }
    }
    readings
}

/// A word of each line, if all are numbers or letters and no two are alike. Otherwise all are empty.
fn labels<'a>(lines: &[&'a str], word: impl Fn(&'a str) -> Option<&'a str>) -> Vec<&'a str> {
    let is_label = |word: &&str| {
        let is_letter = word.len() == 1 && "abcdefghABCDEFGH".contains(word);
        is_letter || word.starts_with(|first: char| first.is_ascii_digit())
    };
    let mut labels = Vec::new();
    for line in lines {
        match word(line).filter(is_label) {
            Some(label) if !labels.contains(&label) => labels.push(label),
            _ => return vec![""; lines.len()],
        }
    }
    labels
}

fn cells_of(line: &str, cols: usize) -> Vec<String> {
    // Brackets go round cells, as in `[X][ ][O]`, and round plywise's own marks.
    let line = line.replace("[ ]", " . ").replace("( )", " . ");
    let line = line.replace(OPENING, " ").replace(CLOSING, " ");
    let line = line.replace(BARS, "|");
    // Where each cell has a box of its own, two bars stand between neighbours.
    let cells = between_bars(&line, cols);
    if cells.len() > cols && line.contains("||") {
        return between_bars(&line.replace("||", "|"), cols);
    }
    cells
}

fn between_bars(line: &str, cols: usize) -> Vec<String> {
    let mut parts: Vec<&str> = line.split(['|', ',']).collect();
    if line.matches(',').count() == cols {
        parts.pop_if(|last| last.trim().is_empty());
    }
    let mut words = Vec::new();
    for part in &parts {
        // In `_X_|_O_|___` the rule and the row are one line.
        let is_underlined = parts.len() >= cols && part.starts_with('_') && part.ends_with('_');
        match part.trim() {
            "" => words.push(""),
            part if is_underlined => words.push(part.trim_matches('_')),
            part => words.extend(part.split_whitespace()),
        }
    }
    let mut cells = Vec::new();
    for word in &words {
        let is_decimal = word.contains('.') && word.parse::<f64>().is_ok();
        if word.is_empty()
            || words.len() >= cols && (word.len() <= 2 || is_decimal)
            || is_null(word)
        {
            cells.push(word.to_string());
        } else {
            cells.extend(word.chars().map(String::from));
        }
    }
    match &cells[..] {
        [left, framed @ .., right]
            if framed.len() >= cols && left.is_empty() && right.is_empty() =>
        {
            framed.to_vec()
        }
        _ => cells,
    }
}

/// Whether it is a programming language's word for nothing.
pub(crate) fn is_null(word: &str) -> bool {
    ["none", "null", "nil", "nan", "empty"].contains(&word.to_lowercase().as_str())
}

/// The rows of `[['X', '', None], ...]`, of `["XO.", ...]`, or of one flat list of cells.
fn listed_rows(text: &str, cols: usize) -> Rows {
    let mut rows = Rows::new();
    for part in text.split_inclusive(CLOSING) {
        let Some((_, list)) = part.rsplit_once(OPENING) else {
            if !part.ends_with(CLOSING) {
                rows.push(part.split_whitespace().map(String::from).collect());
            }
            continue;
        };
        let list = list.trim_end_matches(CLOSING);
        let mut items: Vec<&str> = list.split(',').map(str::trim).collect();
        if items.len() == 1 {
            // numpy prints no commas.
            let quotes = QUOTES.map(|(open, close)| [open, close]).concat();
            items = list.split(&quotes[..]).skip(1).step_by(2).collect();
        } else if !items.len().is_multiple_of(cols) || items[0].len() > 4 {
            items.pop_if(|last| last.is_empty());
        }
        let items: Vec<&str> = items.into_iter().map(unquoted).collect();
        let is_a_row = |item: &&str| item.chars().count() == cols && !is_null(item);
        let is_decimal = |item: &&str| item.contains(".0") && item.parse::<f64>().is_ok();
        if cols > 1 && items.iter().all(is_a_row) && !items.iter().all(is_decimal) {
            let cells = |row: &&str| row.chars().map(String::from).collect();
            rows.extend(items.iter().map(cells));
        } else {
            rows.push(items.into_iter().map(String::from).collect());
        }
    }
    rows
}
