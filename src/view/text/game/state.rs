//! The current game: the board, whose turn it is, and what to do next.

use super::{events, grid};
use crate::base::Value;
use crate::base::words::{counted, listed};
use crate::game::{Diagram, Goal, Move};
use crate::games::{MoveStack, State, Unknown};
use crate::search::Side;
use crate::view::{Align, Line, Text, Tone, WIDTH, advice, aside, number, say};
use crate::workbench::{GameEvent, GameReport};

/// A tree with more leaves than this is not written out.
const MAX_LEAVES_WRITTEN: usize = 200;
/// A tree that would take more lines than this runs on like prose.
const MAX_LINES: usize = 16;
const INDENT: usize = 2;
const ROOM: usize = WIDTH - 2 * INDENT;
/// This much is left beside the widest board.
const REMINDER_WIDTH: usize = 32;

pub(crate) fn show(current: &GameReport) -> Text {
    if let [GameEvent::Saved(file)] = &current.events[..] {
        return say(format!("Saved {file}."));
    }
    let position = match last_diagram(&current.stack) {
        None if current.stack.now().is_written_tree() => place_in_tree(current.stack.now()),
        diagram => board(current, diagram.as_ref()),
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

fn board(current: &GameReport, diagram: Option<&Diagram>) -> Text {
    let state = current.stack.now();
    let mut panel = Text::default().line(Tone::Dim.on(state.game_name()));
    if let Goal::Margin { .. } = state.goal() {
        panel.push(score(state));
    }
    panel.push(game_status(&current.stack));
    if waits_for_go(current) {
        panel.push(Tone::Advice.on("Type `go` for the computer's move."));
    }
    if let Some((before, choice)) = current.stack.history().last() {
        let name = before.name(choice);
        // The brackets are the key to those on the board.
        let words = match diagram.and_then(|diagram| diagram.last) {
            Some(_) => format!("last move ({name})"),
            None => format!("last move {name}"),
        };
        panel.push(Tone::Dim.on(words));
    }
    for reminder in state
        .reminder()
        .into_iter()
        .chain(repetition(&current.stack))
    {
        panel = panel.then(Text::wrapped(Tone::Note, &reminder, REMINDER_WIDTH));
    }
    let position = diagram.map_or_else(|| drawing(state), grid::pieces);
    let text = if diagram.is_some() || position.width() + REMINDER_WIDTH < WIDTH - 4 {
        position.beside(panel)
    } else {
        position.then(panel)
    };
    if !current.stack.is_over() {
        return text.then(names_of_moves(state));
    }
    text.then(advice(
        "Type `new` to play again, `review` to see where it turned, or `undo`.",
    ))
}

/// Nobody can guess what the class's own game calls its moves.
fn names_of_moves(state: &State) -> Text {
    const MAX_LISTED: usize = 24;
    if state.class_game().is_none() {
        return Text::default();
    }
    let mut names = state.names(&state.moves());
    if names.len() > MAX_LISTED {
        let others = names.split_off(MAX_LISTED - 4);
        names.push(format!("({} more)", others.len()));
    }
    let lead = if state.is_chance() {
        "`go` draws"
    } else {
        "Type"
    };
    if names.iter().any(|name| name.contains(',')) {
        return advice(format!("{lead} one of: {}", names.join(" ")));
    }
    advice(format!("{lead} {}.", listed(names, "or")))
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
pub(crate) fn show_score(stack: &MoveStack) -> Text {
    let state = stack.now();
    match state.goal() {
        Goal::Margin { .. } => Text::default().line(score(state)).line(game_status(stack)),
        Goal::Win(_) => say("This game is not played for points.").line(game_status(stack)),
        Goal::Payoff if !state.is_written_tree() => {
            say("These rules give a value only at the end of the game.").line(game_status(stack))
        }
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
        if state.is_chance() {
            return Tone::Strong.on("Chance to move");
        }
        let turn = state.turn();
        return Tone::Mark(turn).on(format!("{} to move", state.side_name(turn)));
    };
    if state.is_written_tree() {
        return Tone::Strong.on(worth_of_leaf(state, &for_x));
    }
    let Some(winner) = Side::ahead(&for_x) else {
        return Tone::Strong.on("A draw.");
    };
    Tone::Mark(winner).on(match state.goal() {
        Goal::Margin { .. } => format!("{winner} wins by {}.", for_x.abs()),
        Goal::Payoff if for_x.abs() != 1.into() => {
            format!("{winner} wins, and gets {}.", number::plain(&for_x.abs()))
        }
        Goal::Win(_) | Goal::Payoff => format!("{winner} wins."),
    })
}

fn worth_of_leaf(state: &State, value: &Value) -> String {
    let leaf = state
        .given_name()
        .map_or("A leaf".into(), |name| format!("Leaf {name}"));
    let worth = number::unusual_leaf(state).unwrap_or_else(|| number::plain(value));
    let to_whom = if state.has_many_players() {
        "the players"
    } else {
        "MAX"
    };
    format!("{leaf}, worth {worth} to {to_whom}.")
}

fn place_in_tree(state: &State) -> Text {
    if let Some(value) = state.outcome() {
        return say(worth_of_leaf(state, &value))
            .then(advice("`undo` goes back up, and `new` to the root."));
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
    let what_to_try = match state.open_unknown() {
        Some(Unknown { symbol, .. }) => {
            format!("{symbol} is unknown: try `solve`, or `set {symbol} 5`.")
        }
        None => "Try `show tree` or `trace`.".to_owned(),
    };
    drawing(state).then(advice(format!("{invitation} {what_to_try}")))
}

/// A board, or a tree as nested lists.
pub(crate) fn drawing(state: &State) -> Text {
    if let Some(diagram) = state.diagram() {
        return grid::pieces(&diagram);
    }
    if let Some(written) = state.written_out() {
        let line = |line| Text::hanging("  ".into(), Tone::Plain, line, WIDTH);
        let fits = |line: &str| Line::from(line).width() + 2 <= WIDTH;
        return written.lines().fold(Text::default(), |text, next| {
            if fits(next) {
                text.line(format!("  {next}"))
            } else {
                text.then(line(next))
            }
        });
    }
    nested_lists(state)
}

pub(crate) fn moves(current: &GameReport) -> Text {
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
        lines => text.then(advice(format!("`variations` shows all {lines} lines."))),
    }
}

/// `X wins by 3`, given the value for `side`.
pub(crate) fn result(state: &State, side: Side, value: &Value) -> String {
    let for_x = side.view(value.clone());
    match (state.goal(), Side::ahead(&for_x)) {
        (Goal::Payoff, _) if state.has_chance() && !state.is_written_tree() => {
            format!("{side} gets {} on average", number::plain(value))
        }
        (Goal::Payoff, _) if state.is_written_tree() => {
            format!("MAX gets {}", number::plain(&for_x))
        }
        (_, None) => "it is a draw".into(),
        (Goal::Margin { .. }, Some(winner)) => format!("{winner} wins by {}", value.abs()),
        (Goal::Payoff, Some(winner)) => {
            format!("{winner} wins and gets {}", number::plain(&value.abs()))
        }
        (Goal::Win(_), Some(winner)) => format!("{winner} wins"),
    }
}

/// `X:b2 O:a1 X:c1`.
pub(crate) fn line_of_play(start: &State, line: &[Move]) -> String {
    let mut moves = Vec::new();
    for (state, choice) in start.walk(line) {
        let mover = state.mover_name();
        moves.push(format!("{mover}:{}", state.name(choice)));
    }
    moves.join(" ")
}

/// A homework tree as nested lists. It can be pasted back after `new tree`.
fn nested_lists(state: &State) -> Text {
    let leaves = state.written_leaves().len();
    if leaves > MAX_LEAVES_WRITTEN {
        return say(format!("A tree of {}.", counted(leaves, "leaf")));
    }
    let spaced = spaced_notation(state);
    let lines = broken_at_children(&spaced, 0);
    let fits = lines.len() <= MAX_LINES && lines.iter().all(|line| line.len() <= ROOM);
    let text = if fits {
        lines.iter().map(|line| Tone::Strong.on(line)).collect()
    } else {
        Text::wrapped(Tone::Strong, &spaced, ROOM)
    };
    text.indented(INDENT)
}

/// The tree on one line, with spaces to break it at.
pub(crate) fn spaced_notation(state: &State) -> String {
    state.notation().replace(',', ", ").replace(':', ": ")
}

/// A node on one line if it fits, and otherwise with each child on lines of its own.
fn broken_at_children(node: &str, indent: usize) -> Vec<String> {
    let margin = " ".repeat(indent);
    let brackets = node.find('[').zip(node.rfind(']'));
    let Some((open, close)) = brackets.filter(|_| indent + node.len() > ROOM) else {
        return vec![margin + node];
    };
    let mut lines = vec![format!("{margin}{}", &node[..=open])];
    for child in children(&node[open + 1..close]) {
        lines.extend(broken_at_children(child.trim(), indent + INDENT));
    }
    lines.push(margin + &node[close..]);
    lines
}

/// Parts a list after each comma that is outside all brackets.
fn children(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let ends_a_child = |character: char| {
        match character {
            '[' | '(' => depth += 1,
            ']' | ')' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    list.split_inclusive(ends_a_child).collect()
}
