//! Rows of cells as a board, and the squares that the names of moves stand for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::RuleBook;
use super::names::parts_of;
use super::node::RulesNode;
use super::protocol::printable;
use crate::base::{Stop, Watch};
use crate::game::{Diagram, Move, Piece, Square};
use crate::search::Side;

/// Anything larger is shown as text.
const MAX_SIDE: usize = 26;
const MAX_LABEL: usize = 8;
/// How many of the first moves are compared with what they do to the board.
const MOVES_COMPARED: usize = 6;
/// A move may change a few squares besides those that it names, as by a capture.
const MAX_UNNAMED_CHANGES: usize = 2;

type Cells = [Vec<String>];

/// One way in which the names of moves stand for squares.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct SquareNames {
    form: SquareForm,
    from_one: bool,
    from_the_bottom: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
enum SquareForm {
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

impl RuleBook {
    /// Finds the one way of naming that fits what the first moves do. Without one, every move is a button.
    pub(super) fn learn_the_squares(&self, watch: &Watch) -> Result<(), Stop> {
        let start = self.first_node();
        let Some(before) = self.cells(start) else {
            return Ok(());
        };
        let moves = &start.facts.moves;
        let mut fitting = SquareNames::all(before.len());
        // On an empty rack, the columns and the cells of the bottom row have the same numbers.
        if before.len() > 1 && moves.len() == before[0].len() {
            fitting.retain(|names| names.form != SquareForm::Numbered);
        }
        // An odd step does not stay in one column of a board with an even width.
        for number in (0..moves.len()).step_by((moves.len() / MOVES_COMPARED) | 1) {
            fitting.retain(|names| names.squares(&moves[number], before).is_some());
            if fitting.is_empty() {
                break;
            }
            let asked = self.ask_for_children(&[(Arc::clone(start), vec![number])]);
            let child = asked.and_then(|mut children| children.remove(0));
            let child =
                child.and_then(|child| self.ask_for_looks(&[Arc::clone(&child)]).map(|()| child));
            // A fault is told when that move is played or searched.
            let Ok(child) = child else {
                watch.tick(0)?;
                continue;
            };
            let after = self.cells(&child).unwrap_or_default();
            fitting.retain(|names| names.fit(&moves[number], before, after));
        }
        if let [only] = fitting[..] {
            self.squares.get_or_init(|| only);
        }
        Ok(())
    }

    pub(super) fn diagram(&self, node: &Arc<RulesNode>) -> Option<Diagram> {
        let cells = self.cells(node)?;
        let mut diagram = Diagram {
            row_labels: vec![String::new(); cells.len()],
            column_labels: vec![String::new(); cells[0].len()],
            squares: Vec::from_iter(cells.iter().flatten().map(|cell| self.square(cell))),
            ..Diagram::default()
        };
        let names = self.squares.get();
        if let Some(names) = names {
            names.label(&mut diagram);
        }
        let squares_of = |name: &String| names?.squares(name, cells);
        let clicks: Vec<_> = node.facts.moves.iter().map(squares_of).collect();
        for (number, squares) in (0..).zip(&clicks) {
            // Clicks that also begin another move would make that one unplayable.
            let begins = |squares: &&Vec<usize>| {
                let begun = clicks
                    .iter()
                    .flatten()
                    .filter(|all| all.starts_with(squares));
                begun.count() == 1
            };
            let squares = squares.as_ref().filter(begins).cloned();
            diagram.add_move(Move(number), squares.unwrap_or_default());
        }
        Some(diagram)
    }

    /// The rows, if they make a board.
    fn cells<'a>(&self, node: &'a Arc<RulesNode>) -> Option<&'a Cells> {
        let rows = &self.looks(node)?.rows;
        let columns = rows.first()?.len();
        let is_short = |cell: &String| cell.chars().count() <= MAX_LABEL && !cell.contains('\n');
        let fits = |row: &Vec<String>| row.len() == columns && row.iter().all(is_short);
        let is_small = rows.len() <= MAX_SIDE && (1..=MAX_SIDE).contains(&columns);
        (is_small && rows.iter().all(fits)).then_some(rows)
    }

    fn square(&self, cell: &str) -> Square {
        if cell.is_empty() {
            return Square::Empty;
        }
        let is_own = |side: &Side| self.game.sides[*side as usize].eq_ignore_ascii_case(cell);
        Square::Taken(match Side::BOTH.into_iter().find(is_own) {
            Some(side) if Side::named(cell) == Some(side) => Piece::mark(side),
            owner => Piece::writing(owner, printable(cell)),
        })
    }
}

impl SquareNames {
    /// Those that can be told apart on a board with so many rows.
    fn all(rows: usize) -> Vec<Self> {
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

    fn fit(self, name: &str, before: &Cells, after: &Cells) -> bool {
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
    fn squares(self, name: &str, cells: &Cells) -> Option<Vec<usize>> {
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

    fn label(self, diagram: &mut Diagram) {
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
