//! The result under perfect play, and the words for results that the other views share.

use super::{aside, grid, say};
use crate::base::Value;
use crate::base::words::counted;
use crate::games::{Move, State};
use crate::search::Side;
use crate::study::solution::{Refutation, Solution, Solved};
use crate::view::{Align, Text, Tone, number};

pub(super) fn show(
    Solution {
        state,
        value,
        best,
        moves,
        line,
    }: &Solution,
) -> Text {
    let (mover, name) = (
        state.side_name(state.turn()),
        best.map(|best| state.name(best)).unwrap_or_default(),
    );
    let verdict = Text::default().prose(
        Tone::Strong,
        format!(
            "With perfect play, {}. A best move for {mover} is {name}.",
            result(state, state.viewpoint(), value)
        ),
    );
    let Some(first) = moves.first() else {
        return verdict.then(aside("`solve all` gives every move's result."));
    };
    let label = |Solved { value, plies, .. }: &Solved| match plies {
        Some(plies) if !value.is_zero() => {
            format!("{}{plies}", if value.is_negative() { "L" } else { "W" })
        }
        _ => short(state, value),
    };
    let values = match state {
        State::Board(board) => {
            let key = match first.plies {
                Some(_) => {
                    format!(
                        "\nW3: {mover} wins in 3 plies\nL4: {mover} loses in 4 plies\n*   a best move"
                    )
                }
                None => format!("\n{mover}'s final margin after each move\n* a best move"),
            };
            grid::valued(board, *best, |choice| {
                moves
                    .iter()
                    .find(|solved| solved.choice == choice)
                    .map(label)
            })
            .beside(aside(key))
        }
        State::Tree(_) => Text::table(
            &[Align::Right; 2],
            moves.iter().map(|solved| {
                vec![
                    format!("  {}", state.name(solved.choice)).into(),
                    label(solved).into(),
                ]
            }),
        ),
        _ => todo!(),
    };
    verdict
        .apart(values)
        .apart(say(format!("A best line: {}", line_of_play(state, line))))
}

/// `X wins by 3`, given the value for `side`.
pub(super) fn result(state: &State, side: Side, value: &Value) -> String {
    let for_x = side.view(value.clone());
    match (state, Side::ahead(&for_x)) {
        (State::Tree(_), _) => format!("MAX gets {}", number::plain(&for_x)),
        (_, None) => "it is a draw".into(),
        (State::Board(board), Some(winner)) if board.rules.is_scoring() => {
            format!("{winner} wins by {}", value.abs())
        }
        (_, Some(winner)) => format!("{winner} wins"),
    }
}

/// A solved value for a table: a margin, or `win`, `draw` or `loss`.
pub(super) fn short(state: &State, value: &Value) -> String {
    match state.board().map(|board| board.rules.is_scoring()) {
        None => number::plain(value),
        Some(true) => number::signed(value),
        Some(false) if value.is_zero() => "draw".into(),
        Some(false) => if value.is_negative() { "loss" } else { "win" }.into(),
    }
}

/// `X:b2 O:a1 X:c1`.
pub(super) fn line_of_play(state: &State, line: &[Move]) -> String {
    let sides = std::iter::successors(Some(state.turn()), |side| Some(side.other()));
    sides
        .zip(line)
        .map(|(side, &choice)| format!("{}:{}", state.side_name(side), state.name(choice)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// How the position after a mistake is made to pay.
pub(super) fn refutation(
    after_mistake: &State,
    Refutation {
        line,
        sharpest,
        replies,
    }: &Refutation,
) -> Text {
    let Some(&reply) = line.first() else {
        return Text::default();
    };
    let (side, reply) = (
        after_mistake.side_name(after_mistake.turn()),
        after_mistake.name(reply),
    );
    let rarity = if sharpest < replies {
        format!(" ({sharpest} of its {} will do)", counted(replies, "reply"))
    } else {
        String::new()
    };
    say(format!(
        "{side} refutes it with {reply}{rarity}: {}",
        line_of_play(after_mistake, line)
    ))
}
