//! The result under perfect play, and the words for results that the other views share.

use crate::base::Value;
use crate::base::words::counted;
use crate::game::{Goal, Move};
use crate::games::State;
use crate::study::solution::{Refutation, Solution, Solved};
use crate::view::text::game::{grid, state};
use crate::view::{Align, Line, Text, Tone, advice, aside, number, say};

/// More moves than this are listed side by side.
const LIST_HEIGHT: usize = 16;
const MAX_LISTS: usize = 3;

pub(crate) fn show(solution: &Solution) -> Text {
    let state = &solution.state;
    let mover = state.mover_name();
    let choice = match solution.best {
        Some(best) => format!("A best move for {mover} is {}.", state.name(best)),
        None => "That is a mean: chance moves here.".to_owned(),
    };
    // The table of every move gives the distances, and a draw has none worth giving.
    let distance = match solution.plies {
        Some(plies) if solution.moves.is_empty() && !solution.value.is_zero() => {
            format!(" in {}", counted(plies, "ply"))
        }
        _ => String::new(),
    };
    let verdict = format!(
        "With perfect play, {}{distance}. {choice}",
        state::result(state, state.viewpoint(), &solution.value),
    );
    let verdict = Text::default().prose(Tone::Strong, verdict);
    let best_line = match &solution.line[..] {
        [] => Text::default(),
        line => say(format!("A best line: {}", state::line_of_play(state, line))),
    };
    if solution.moves.is_empty() {
        let more = advice("`solve all` gives every move's result.");
        return verdict.then(best_line).then(more);
    }
    let mut values = move_values(state, solution.best, |choice| {
        let solved = solution.moves.iter().find(|solved| solved.choice == choice);
        solved.map(|solved| label(state, solved))
    });
    if !state.is_written_tree() {
        values = values.beside(aside(key(solution)));
    }
    verdict.apart(values).apart(best_line)
}

/// `W3` for a win in three plies, and otherwise the value.
fn label(state: &State, solved: &Solved) -> String {
    match solved.plies {
        Some(plies) if solved.value.is_negative() => format!("L{plies}"),
        Some(plies) if !solved.value.is_zero() => format!("W{plies}"),
        _ => short(state, &solved.value),
    }
}

/// Explains only the kinds of label that are on the board.
fn key(solution: &Solution) -> String {
    let state = &solution.state;
    let mover = state.mover_name();
    let mut lines = vec![String::new()];
    if let Goal::Margin { .. } = state.goal() {
        lines.push(format!("{mover}'s final margin after each move"));
    }
    for (letter, verb) in [('W', "wins"), ('L', "loses")] {
        let mut moves = solution.moves.iter();
        let example = moves.find(|solved| label(state, solved).starts_with(letter));
        if let Some(plies) = example.and_then(|solved| solved.plies) {
            lines.push(format!(
                "{letter}{plies}: {mover} {verb} in {}",
                counted(plies, "ply")
            ));
        }
    }
    lines.push("* a best move".into());
    if solution.moves.len() < state.moves().len() {
        lines.push("blank: not proved".into());
    }
    lines.join("\n")
}

/// Each move's value on its square, with a star on the best. Where that cannot be drawn, a list.
pub(super) fn move_values(
    state: &State,
    best: Option<Move>,
    value: impl Fn(Move) -> Option<String>,
) -> Text {
    if let Some(diagram) = state.diagram()
        && let Some(board) = grid::with_values(&diagram, best, &value)
    {
        return board;
    }
    let mut rows: Vec<Vec<Line>> = Vec::new();
    for choice in state.moves() {
        let mut row = vec![
            state.name(choice).into(),
            value(choice).unwrap_or_default().into(),
        ];
        if !state.is_written_tree() && best == Some(choice) {
            row.push(Tone::Good.on("*"));
        }
        rows.push(row);
    }
    let height = rows.len().div_ceil(MAX_LISTS).max(LIST_HEIGHT);
    let list = |rows: &[Vec<Line>]| Text::table(&[Align::Right; 3], rows.to_vec());
    let lists = rows.chunks(height).map(list).reduce(Text::beside);
    lists.unwrap_or_default().indented(2)
}

/// A solved value for a table: a margin, or `win`, `draw` or `loss`.
pub(super) fn short(state: &State, value: &Value) -> String {
    match state.goal() {
        Goal::Payoff => number::plain(value),
        Goal::Margin { .. } => number::signed(value),
        Goal::Win(_) if value.is_zero() => "draw".into(),
        Goal::Win(_) if value.is_negative() => "loss".into(),
        Goal::Win(_) => "win".into(),
    }
}

/// How the position after a mistake is made to pay.
pub(super) fn refutation(after_mistake: &State, found: &Refutation) -> Text {
    let Some(&reply) = found.line.first() else {
        return Text::default();
    };
    let side = after_mistake.mover_name();
    let mut words = format!("{side} refutes it with {}", after_mistake.name(reply));
    if found.sharpest < found.replies {
        let replies = counted(found.replies, "reply");
        words += &format!(" ({} of its {replies} will do)", found.sharpest);
    }
    say(format!(
        "{words}: {}",
        state::line_of_play(after_mistake, &found.line)
    ))
}
