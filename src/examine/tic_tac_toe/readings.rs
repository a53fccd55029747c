//! Ways to write a cell wrongly.

use crate::examine::diagnosis::{Cause, NUMBERINGS, Reading};
use crate::game::{MoveText, Numbering};
use crate::games::tic_tac_toe::Rules;

pub(super) fn misreadings(rules: Rules, agreed: Numbering) -> Vec<Reading> {
    let mut readings = Vec::new();
    let others = NUMBERINGS.into_iter().filter(|&used| used != agreed);
    for used in [agreed].into_iter().chain(others) {
        // No numbering changes what a name means, but a program that counts from 0 may write `a0`.
        let shift = usize::from(used == Numbering::FromZero && used != agreed);
        let renumbered = move |text: &MoveText| match *text {
            MoveText::Name(letter, row) => MoveText::Name(letter, row.saturating_add(shift)),
            _ => text.clone(),
        };
        readings.push(Reading {
            rewrite: Box::new(move |text| Some(renumbered(text))),
            ..Reading::counting(used, agreed)
        });

        let mut swapped = Reading {
            rewrite: Box::new(move |text| transposed(&renumbered(text), rules, used)),
            ..Reading::counting(used, agreed)
        };
        swapped.causes.push(Cause::new(
            "row-column",
            "swaps row and column",
            "Give the row first; in a name such as c1 the letter is the column. Look for board[x][y] where \
             board[y][x] is meant.",
        ));
        readings.push(swapped);
    }
    readings
}

/// The cell that a text names on the board turned on its side.
fn transposed(text: &MoveText, rules: Rules, numbering: Numbering) -> Option<MoveText> {
    let on_its_side = Rules::new(rules.cols(), rules.rows(), rules.k()).ok()?;
    let (col, row) = on_its_side.place(on_its_side.cell_named(text, numbering)?);
    Some(MoveText::RowColumn(
        row + numbering.base(),
        col + numbering.base(),
    ))
}
