//! Rows of cells as a board, with the squares to click for each move.

use std::sync::Arc;

use super::RuleBook;
use super::node::RulesNode;
use super::protocol::printable;
use super::squares::{CellRows, SquareForm, SquareNames};
use crate::base::{Stop, Watch};
use crate::game::{Diagram, Move, Piece, Square};
use crate::search::Side;

/// Anything larger is shown as text.
const MAX_SIDE: usize = 26;
const MAX_LABEL: usize = 8;
/// How many of the first moves are compared with what they do to the board.
const MOVES_COMPARED: usize = 6;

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
    fn cells<'a>(&self, node: &'a Arc<RulesNode>) -> Option<&'a CellRows> {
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
