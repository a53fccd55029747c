//! The current game: the board, whose turn it is, and what to do next.

use super::{aside, events, grid, say, written_tree};
use crate::base::words::listed;
use crate::game::{Diagram, Goal};
use crate::games::{MoveStack, State};
use crate::search::Side;
use crate::view::{Align, Line, Text, Tone, WIDTH, number};
use crate::workbench::{GameEvent, GameReport};

/// This much is left beside the widest board.
const REMINDER_WIDTH: usize = 32;

pub(crate) fn show(current: &GameReport) -> Text {
    if let [GameEvent::Saved(file)] = &current.events[..] {
        return say(format!("Saved {file}."));
    }
    let position = match last_diagram(&current.stack) {
        Some(diagram) => board(current, &diagram),
        None => place_in_tree(current.stack.now()),
    };
    events::tell_all(current)
        .then(position)
        .then(events::tips(&current.events))
}

/// The current board, with the last move marked.
pub(crate) fn last_diagram(stack: &MoveStack) -> Option<Diagram> {
    match stack.history().last() {
        Some((before, choice)) => before.diagram_after(choice),
        None => stack.now().diagram(),
    }
}

fn board(current: &GameReport, diagram: &Diagram) -> Text {
    let state = current.stack.now();
    let mut panel = Text::default().line(Tone::Dim.on(state.game_name()));
    if let Goal::Margin { .. } = state.goal() {
        panel.push(score(state));
    }
    panel.push(game_status(&current.stack));
    if waits_for_go(current) {
        panel.push(Tone::Dim.on("Type `go` for the computer's move."));
    }
    if let Some((before, choice)) = current.stack.history().last() {
        let name = before.name(choice);
        // The brackets are the key to those on the board.
        let words = match diagram.last {
            Some(_) => format!("last move ({name})"),
            None => format!("last move {name}"),
        };
        panel.push(Tone::Dim.on(words));
    }
    let reminder = repetition(&current.stack).or(state.reminder());
    let reminder = reminder.unwrap_or_default();
    let panel = panel.then(Text::wrapped(Tone::Note, &reminder, REMINDER_WIDTH));
    let text = grid::pieces(diagram).beside(panel);
    if !current.stack.is_over() {
        return text;
    }
    text.then(aside(
        "Type `new` to play again, `review` to see where it turned, or `undo`.",
    ))
}

fn repetition(stack: &MoveStack) -> Option<String> {
    let times = stack.times_stood(stack.now());
    (times > 1).then(|| format!("this position has stood {times} times"))
}

fn waits_for_go(current: &GameReport) -> bool {
    let state = current.stack.now();
    // After a move the computer has had its chance, unless this is a replay, where `go` is no help.
    let had_its_chance = current
        .events
        .iter()
        .any(|event| matches!(event, GameEvent::Played(..) | GameEvent::Opened(_)));
    current.computer.plays(state.turn()) && !current.stack.is_over() && !had_its_chance
}

pub(crate) fn score(state: &State) -> Line {
    let points = |side: Side| Tone::Mark(side).on(format!("{side} {}", state.score(side)));
    Line::from("Score: ")
        .then(points(Side::X))
        .then(", ")
        .then(points(Side::O))
}

/// The answer to `score`.
pub(super) fn show_score(stack: &MoveStack) -> Text {
    let state = stack.now();
    match state.goal() {
        Goal::Margin { .. } => Text::default().line(score(state)).line(game_status(stack)),
        Goal::Win(_) => say("This game is not played for points.").line(game_status(stack)),
        Goal::Payoff if state.is_over() => place_in_tree(state),
        Goal::Payoff => {
            say("A tree has no score until a leaf is reached. `solve` gives its value.")
        }
    }
}

/// How a game stands, which may be drawn where its position alone is not.
pub(crate) fn game_status(stack: &MoveStack) -> Line {
    if stack.is_drawn_by_repetition() {
        return Tone::Strong.on("A draw by repetition.");
    }
    status(stack.now())
}

/// Who is to move, or who won.
pub(crate) fn status(state: &State) -> Line {
    let Some(for_x) = state.outcome() else {
        let turn = state.turn();
        return Tone::Mark(turn).on(format!("{} to move", state.side_name(turn)));
    };
    let Some(winner) = Side::ahead(&for_x) else {
        return Tone::Strong.on("A draw.");
    };
    Tone::Mark(winner).on(match state.goal() {
        Goal::Margin { .. } => format!("{winner} wins by {}.", for_x.abs()),
        Goal::Win(_) | Goal::Payoff => format!("{winner} wins."),
    })
}

fn place_in_tree(state: &State) -> Text {
    if let Some(value) = state.outcome() {
        let leaf = state
            .given_name()
            .map_or("A leaf".into(), |name| format!("Leaf {name}"));
        return say(format!("{leaf}, worth {} to MAX.", number::plain(&value)))
            .then(aside("`undo` goes back up, and `new` to the root."));
    }
    let names = state.names(&state.moves());
    let choices = match &names[..] {
        [first, _, _, _, .., last] => format!("{first} to {last}"),
        _ => listed(&names, "or"),
    };
    let invitation = if state.is_chance() {
        format!("A chance node: `go` draws a branch, or type {choices}.")
    } else {
        format!("{} to move: type {choices}.", state.mover_name())
    };
    drawing(state).then(aside(format!("{invitation} Try `show tree` or `trace`.")))
}

/// A board, or a tree as nested lists.
pub(crate) fn drawing(state: &State) -> Text {
    if let Some(diagram) = state.diagram() {
        return grid::pieces(&diagram);
    }
    written_tree::show(state)
}

pub(super) fn moves(current: &GameReport) -> Text {
    let stack = &current.stack;
    let mut rows = Vec::new();
    for (index, (state, choice)) in stack.history().enumerate() {
        rows.push(vec![
            Tone::Dim.on(format!("  {}", index + 1)),
            Tone::Mark(state.turn()).on(state.mover_name()),
            state.name(choice).into(),
            state.effect(choice).unwrap_or_default().into(),
        ]);
    }
    let table = Text::table(&[Align::Right, Align::Left, Align::Left, Align::Left], rows);
    let mut text = if table.is_empty() {
        say("No moves yet.")
    } else {
        Text::default()
    };
    for (row, noted) in table
        .lines()
        .iter()
        .zip(current.variations.noted_moves(current.line))
    {
        text.push(row.clone());
        if let Some(note) = noted.note.text() {
            text = text.then(Text::wrapped(Tone::Note, &note, WIDTH - 8).indented(8));
        }
    }
    let undone = stack.now().line_names(&stack.undone());
    if !undone.is_empty() {
        text = text.then(aside(format!(
            "Taken back, for `redo`: {}",
            undone.join(" ")
        )));
    }
    match current.variations.count() {
        0 | 1 => text,
        lines => text.then(aside(format!("`variations` shows all {lines} lines."))),
    }
}
