//! The squares that the names of moves stand for.

use serde::{Deserialize, Serialize};

use super::names::parts_of;
use crate::game::Diagram;

/// A move may change a few squares besides those that it names, as by a capture.
const MAX_UNNAMED_CHANGES: usize = 2;

pub(super) type CellRows = [Vec<String>];

/// One way in which the names of moves stand for squares.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct SquareNames {
    pub form: SquareForm,
    from_one: bool,
    from_the_bottom: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub(super) enum SquareForm {
    #[serde(rename = "a1")]
    Lettered,
    #[serde(rename = "row,column")]
    RowColumn,
    #[serde(rename = "column,row")]
    ColumnRow,
    #[serde(rename = "cell")]
    Numbered,
    /// A piece falls to the lowest empty square.
    #[serde(rename = "column")]
    Column,
}

impl SquareNames {
    /// Those that can be told apart on a board with so many rows.
    pub(super) fn all(rows: usize) -> Vec<Self> {
        use SquareForm::{Column, ColumnRow, Lettered, Numbered, RowColumn};
        let mut all = Vec::new();
        for form in [Lettered, RowColumn, ColumnRow, Numbered, Column] {
            for from_one in [false, true] {
                for from_the_bottom in [false, true] {
                    let falls = form == Column;
                    if (rows > 1 || !from_the_bottom) && (from_the_bottom || !falls) {
                        all.push(Self {
                            form,
                            from_one,
                            from_the_bottom,
                        });
                    }
                }
            }
        }
        all
    }

    pub(super) fn fit(self, name: &str, before: &CellRows, after: &CellRows) -> bool {
        let pairs = before.iter().flatten().zip(after.iter().flatten());
        let changed = pairs.enumerate().filter(|(_, (old, new))| old != new);
        let changed = Vec::from_iter(changed.map(|(square, _)| square));
        self.squares(name, before).is_some_and(|named| {
            let first_cell = before.iter().flatten().nth(named[0]);
            let lifts_a_piece = first_cell.is_some_and(|cell| !cell.is_empty());
            (named.len() == 1 || lifts_a_piece)
                && named.iter().all(|square| changed.contains(square))
                && changed.len() <= named.len() + MAX_UNNAMED_CHANGES
        })
    }

    /// The squares in a name, if it has nothing else.
    pub(super) fn squares(self, name: &str, cells: &CellRows) -> Option<Vec<usize>> {
        let (rows, columns) = (cells.len(), cells[0].len());
        let number = |part: &str| {
            part.parse::<usize>()
                .ok()?
                .checked_sub(self.from_one.into())
        };
        let mut parts = parts_of(name);
        parts.retain(|part| part.starts_with(char::is_alphanumeric));
        let parts_in_a_square = match self.form {
            SquareForm::Numbered | SquareForm::Column => 1,
            _ => 2,
        };
        let square = |parts: &[String]| {
            let (row, column) = match (self.form, parts) {
                (SquareForm::Lettered, [letter, row]) => {
                    let letter: char = letter.parse().ok()?;
                    (number(row)?, (letter as usize).checked_sub('a' as usize)?)
                }
                (SquareForm::RowColumn, [row, column]) | (SquareForm::ColumnRow, [column, row]) => {
                    (number(row)?, number(column)?)
                }
                (SquareForm::Numbered, [cell]) => {
                    (number(cell)? / columns, number(cell)? % columns)
                }
                (SquareForm::Column, [column]) => {
                    let column = number(column).filter(|&column| column < columns)?;
                    let mut upwards = cells.iter().rev();
                    (upwards.position(|row| row[column].is_empty())?, column)
                }
                _ => return None,
            };
            (row < rows && column < columns).then(|| self.row(row, rows) * columns + column)
        };
        let squares: Option<Vec<usize>> = parts.chunks(parts_in_a_square).map(square).collect();
        squares.filter(|squares| !squares.is_empty())
    }

    /// From a row as the names count it to the row from the top, and back.
    fn row(self, row: usize, rows: usize) -> usize {
        if self.from_the_bottom {
            rows - 1 - row
        } else {
            row
        }
    }

    pub(super) fn label(self, diagram: &mut Diagram) {
        let (rows, columns) = (diagram.rows(), diagram.columns());
        let number = |place: usize| (place + usize::from(self.from_one)).to_string();
        diagram.column_labels = match self.form {
            SquareForm::Lettered => ('a'..).take(columns).map(String::from).collect(),
            SquareForm::Numbered if rows > 1 => vec![String::new(); columns],
            _ => (0..columns).map(number).collect(),
        };
        let row_label = |row: usize| match self.form {
            SquareForm::Column => String::new(),
            // The number of the row's first cell.
            SquareForm::Numbered => number(self.row(row, rows) * columns),
            _ => number(self.row(row, rows)),
        };
        diagram.row_labels = (0..rows).map(row_label).collect();
    }
}
