//! Boards with their row and column labels.

use crate::games::Move;
use crate::games::tic_tac_toe::{Board, Cell, CellSet};
use crate::view::{Align, Line, Text, Tone, WIDTH};

/// The marks, with the last move in round brackets and the rest of each filled line in square ones.
pub(super) fn marks(board: &Board, last: Option<Cell>) -> Text {
    annotated(board, last, |_| None)
}

/// The marks, with a star in each of the empty cells given.
pub(super) fn starred(board: &Board, stars: CellSet) -> Text {
    annotated(board, None, |cell| {
        stars.contains(cell).then(|| Tone::Note.on("*"))
    })
}

/// The marks, with what `note` gives in the empty cells. The columns widen to fit.
pub(super) fn annotated(
    board: &Board,
    last: Option<Cell>,
    note: impl Fn(Cell) -> Option<Line>,
) -> Text {
    let in_lines = board.in_lines();
    grid(board, |cell| match board.position.mark(cell) {
        Some(side) if last == Some(cell) => Tone::Mark(side).on(format!("({side})")),
        Some(side) if in_lines.contains(cell) => Tone::Mark(side).on(format!("[{side}]")),
        Some(side) => Tone::Mark(side).on(side.to_string()),
        None => note(cell).unwrap_or_else(|| Tone::Dim.on("·")),
    })
}

/// Lays out what `content` gives for each cell, centred in columns at least three wide.
pub(super) fn grid(Board { rules, .. }: &Board, content: impl Fn(Cell) -> Line) -> Text {
    let cells: Vec<Line> = rules.cells().iter().map(content).collect();
    let width = cells.iter().map(Line::width).max().unwrap_or(0).max(3);
    let row = |label: String, cells: &[Line]| {
        cells.iter().fold(Tone::Dim.on(label), |line, cell| {
            line.then(cell.clone().padded(width, Align::Centre))
        })
    };
    let letters: Vec<Line> = ('a'..)
        .take(rules.cols())
        .map(|letter| Tone::Dim.on(letter.to_string()))
        .collect();
    let rows = cells
        .chunks(rules.cols())
        .zip(1..)
        .map(|(cells, number)| row(format!("  {number} "), cells));
    std::iter::once(row(" ".repeat(4), &letters))
        .chain(rows)
        .collect()
}

/// The marks, with each move's value in its cell and a star on the best.
pub(super) fn valued(
    board: &Board,
    best: Option<Move>,
    value: impl Fn(Move) -> Option<String>,
) -> Text {
    let width = board
        .legal()
        .iter()
        .filter_map(|cell| value(cell.into()))
        .map(|value| value.len())
        .max()
        .unwrap_or(0);
    // The space that keeps a number in the middle of its cell is given up where it would not fit.
    let width = width + usize::from(4 + (width + 2) * board.rules.cols() <= WIDTH);
    annotated(board, None, |cell| {
        let value = value(cell.into())?;
        Some(if best == Some(cell.into()) {
            Tone::Good.on(format!("{value:>width$}*"))
        } else {
            format!("{value:>width$} ").into()
        })
    })
}
