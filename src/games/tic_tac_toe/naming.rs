//! The names of games and of cells.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use super::{Cell, Rules};
use crate::base::syntax::{Parsed, expect, keyword, refuse, symbol, taken};
use crate::game::{MoveText, NewGame, Numbering, by, index};

/// `scoring`, `classic`, or `RxC [kN] [scoring]`.
pub(super) fn rules(input: &str) -> Parsed<'_, NewGame<Rules>> {
    let named = alt((
        value(Rules::scoring(), keyword("scoring")),
        value(
            Rules::classic(),
            alt(["classic", "tictactoe", "tic-tac-toe"].map(keyword)),
        ),
    ));
    alt((named.map(NewGame::Exact), sized)).parse(input)
}

fn sized(input: &str) -> Parsed<'_, NewGame<Rules>> {
    let (rest, (rows, _, cols)) =
        (index, by, expect("the number of columns", index)).parse(input)?;
    let letter_k = (alt((symbol('k'), symbol('K'))), opt(symbol('=')));
    let (rest, k) = opt(alt((
        preceded(letter_k, expect("the length of a line", index)),
        index,
    )))
    .parse(rest)?;
    let (rest, scoring) = opt(keyword("scoring")).parse(rest)?;
    let usual_k = if scoring.is_some() {
        3
    } else {
        rows.min(cols).clamp(3, 5)
    };
    let rules = match Rules::new(rows, cols, k.unwrap_or(usual_k.min(rows.max(cols)))) {
        Ok(rules) if scoring.is_some() => rules.with_scoring(),
        Ok(rules) => rules,
        Err(error) => return refuse(taken(input, rest), error.to_string()),
    };
    if k.is_some() || rules == Rules::classic() || rules == Rules::scoring() {
        return Ok((rest, NewGame::Exact(rules)));
    }
    let other_game = match (rows, cols) {
        (4, 4) => "`new scoring` for the scoring game",
        _ => "`scoring` after it to play for points",
    };
    let remark = format!("Type `new {rows}x{cols} kN` for N in a row, or {other_game}.");
    Ok((rest, NewGame::Guessed(rules, remark)))
}

impl Rules {
    /// The cell that a text names, whether it is empty or not.
    pub(crate) fn cell_named(&self, text: &MoveText, numbering: Numbering) -> Option<Cell> {
        let (row, col) = text.place(self.rows(), self.cols(), numbering)?;
        self.cell(row, col)
    }

    /// Says that a text names no cell, and what may be written in that form.
    pub(super) fn off_the_board(&self, text: &MoveText, numbering: Numbering) -> String {
        let base = numbering.base();
        let cells = self.rows() * self.cols();
        let span = |count: usize| format!("{base} to {}", count - 1 + base);
        let range = match text {
            MoveText::Name(..) | MoveText::Word(_) => {
                format!("the cells are a1 to {}", self.name(Cell::at(cells - 1)))
            }
            MoveText::Number(_) => format!(
                "the cells are numbered {} (see `help numbering`)",
                span(cells)
            ),
            MoveText::RowColumn(..) => format!(
                "rows are {} and columns {} (see `help numbering`)",
                span(self.rows()),
                span(self.cols())
            ),
        };
        format!("{text} is off the board: {range}.")
    }
}
