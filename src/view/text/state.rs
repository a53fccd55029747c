//! The game in hand: what just happened, the board, and what to do next.

use super::{aside, grid, say};
use crate::base::words::{counted, listed};
use crate::games::tic_tac_toe::{Board, Rules};
use crate::games::tree::TreeState;
use crate::games::{Move, MoveStack, State};
use crate::script::{Heading, Mover};
use crate::search::Side;
use crate::view::{Align, Line, Text, Tone, number};
use crate::workbench::{GameEvent, GameReport};

pub(crate) fn show(current: &GameReport) -> Text {
    if let [GameEvent::Saved(file)] = &current.events[..] {
        return say(format!("Saved {file}."));
    }
    let GameReport { stack, events, .. } = current;
    let tips = events.iter().filter_map(|event| match event {
        GameEvent::MentionWhy => {
            Some("Type `why` to see why it chose that, or `undo` to try another move.")
        }
        GameEvent::Resumed { others: 1.. } => {
            Some("For another earlier game, type `resume` again.")
        }
        GameEvent::MentionResume => Some("For the game that this one replaced, type `resume`."),
        _ => None,
    });
    let ending = match stack.now() {
        State::Board(_) if stack.now().is_over() => {
            aside("Type `new` to play again, `review` to see where it turned, or `undo`.")
        }
        _ => Text::default(),
    };
    tips.fold(
        happenings(current).then(position(current)).then(ending),
        |text, tip| text.then(aside(tip)),
    )
}

/// How the state came about.
pub(crate) fn happenings(GameReport { stack, events, .. }: &GameReport) -> Text {
    let told = events
        .iter()
        .fold(Text::default(), |text, event| text.then(tell(event, stack)));
    let plays = events.iter().filter_map(|event| {
        if let GameEvent::Played(ply, by) = event {
            played(stack, *ply, *by)
        } else {
            None
        }
    });
    told.prose(Tone::Plain, plays.collect::<Vec<_>>().join(" "))
}

fn tell(event: &GameEvent, stack: &MoveStack) -> Text {
    let state = stack.now();
    match event {
        GameEvent::Started(kept) => {
            let kept: Vec<String> = kept
                .iter()
                .map(|setting| format!("{} {setting}", setting.name()))
                .collect();
            let text = state
                .board()
                .map(|board| say(format!("New game. {}", rules_in_words(board.rules))))
                .unwrap_or_default();
            if kept.is_empty() {
                text
            } else {
                text.then(aside(format!(
                    "Still set: {}. `reset` clears them.",
                    kept.join(", ")
                )))
            }
        }
        GameEvent::Guessed => {
            let Some(Board { rules, .. }) = state.board() else {
                return Text::default();
            };
            let size = format!("{}x{}", rules.rows(), rules.cols());
            let other = if size == "4x4" {
                "`new scoring` for the scoring game"
            } else {
                "`scoring` after it to play for points"
            };
            Text::default().prose(
                Tone::Note,
                format!("Read as {rules}. Type `new {size} kN` for N in a row, or {other}."),
            )
        }
        GameEvent::TookBack(moves) => {
            say(format!("Took back {}.", listed(state.names(moves), "and")))
        }
        GameEvent::Redid(moves) => say(format!(
            "Played {} again.",
            listed(state.names(moves), "and")
        )),
        GameEvent::Opened(Heading { title, remarks }) => Text::default()
            .prose(Tone::Strong, title.as_deref().unwrap_or_default())
            .prose(Tone::Note, remarks.note.as_deref().unwrap_or_default()),
        GameEvent::GameAssumed => say(format!(
            "The file names no game, so it is read as {}.",
            game_name(state)
        )),
        GameEvent::Loaded(file) => say(format!(
            "Loaded {file}: {}.",
            counted(stack.plies(), "move")
        )),
        GameEvent::Resumed { .. } => say(format!(
            "Resumed {} after {}.",
            game_name(state),
            counted(stack.plies(), "move")
        )),
        GameEvent::Played(..)
        | GameEvent::Saved(_)
        | GameEvent::MentionWhy
        | GameEvent::MentionResume => Text::default(),
    }
}

pub(crate) fn game_name(state: &State) -> String {
    state
        .board()
        .map_or("a homework tree".into(), |board| board.rules.to_string())
}

pub(crate) fn rules_in_words(rules: Rules) -> String {
    match rules.k() {
        k if rules.is_scoring() => {
            format!("Every {k} in a row scores {k}, until the board is full.")
        }
        k => format!("The first with {k} in a row wins."),
    }
}

/// `O (computer) plays c4 and scores 3.`
fn played(stack: &MoveStack, ply: usize, by: Mover) -> Option<String> {
    let (before, choice) = stack.history().nth(ply)?;
    let who = format!(
        "{}{}",
        before.side_name(before.turn()),
        if by == Mover::Computer {
            " (computer)"
        } else {
            ""
        }
    );
    let points = before.board().map_or(0, |board| points_for(board, choice));
    let scores = if points > 0 {
        format!(" and scores {points}")
    } else {
        String::new()
    };
    Some(format!("{who} plays {}{scores}.", before.name(choice)))
}

pub(super) fn points_for(Board { rules, position }: &Board, choice: Move) -> i32 {
    rules.score(&position.after(choice.cell()), position.turn())
        - rules.score(position, position.turn())
}

fn position(
    GameReport {
        stack,
        computer,
        events,
    }: &GameReport,
) -> Text {
    let board = match stack.now() {
        State::Board(board) => board,
        State::Tree(tree_state) => return homework(tree_state, stack),
        _ => todo!(),
    };
    let last = stack.played().last().map(|choice| choice.cell());
    let mut panel = Text::default().line(Tone::Dim.on(board.rules.to_string()));
    if board.rules.is_scoring() {
        panel = panel.line(score(board));
    }
    panel = panel.line(status(board));
    // After a move the computer has had its chance, unless this is a replay, where `go` is no help.
    let waits = computer.plays(board.position.turn()) && !board.legal().is_empty();
    if waits
        && !events
            .iter()
            .any(|event| matches!(event, GameEvent::Played(..) | GameEvent::Opened(_)))
    {
        panel = panel.line(Tone::Dim.on("Type `go` for the computer's move."));
    }
    if let Some(last) = last {
        panel = panel.line(Tone::Dim.on(format!("last move ({})", board.rules.name(last))));
    }
    grid::marks(board, last).beside(panel)
}

pub(crate) fn score(Board { rules, position }: &Board) -> Line {
    let points =
        |side: Side| Tone::Mark(side).on(format!("{side} {}", rules.score(position, side)));
    Line::from("Score: ")
        .then(points(Side::X))
        .then(", ")
        .then(points(Side::O))
}

/// Who is to move, or who won.
pub(crate) fn status(board: &Board) -> Line {
    let (turn, outcome) = (board.position.turn(), State::Board(*board).outcome());
    match outcome
        .as_ref()
        .map(|outcome| (Side::ahead(outcome), outcome.abs()))
    {
        None => Tone::Mark(turn).on(format!("{turn} to move")),
        Some((None, _)) => Tone::Strong.on("A draw."),
        Some((Some(winner), margin)) if board.rules.is_scoring() => {
            Tone::Mark(winner).on(format!("{winner} wins by {margin}."))
        }
        Some((Some(winner), _)) => Tone::Mark(winner).on(format!("{winner} wins.")),
    }
}

fn homework(tree_state: &TreeState, stack: &MoveStack) -> Text {
    let state = stack.now();
    match state.outcome() {
        Some(value) => say(format!("A leaf, worth {} to MAX.", number::plain(&value)))
            .then(aside("`undo` goes back up, and `new` to the root.")),
        None => self::drawing(state).then(aside(format!(
            "{} to move: type 1 to {}, `show tree` or `trace`.",
            state.side_name(tree_state.turn),
            tree_state.subtree.branches().len()
        ))),
    }
}

/// A board, or a tree as nested lists.
pub(crate) fn drawing(state: &State) -> Text {
    match state {
        State::Board(board) => grid::marks(board, None),
        State::Tree(tree_state) if tree_state.subtree.leaves() > 200 => say(format!(
            "A tree of {}.",
            counted(tree_state.subtree.leaves(), "leaf")
        )),
        State::Tree(tree_state) => Text::wrapped(
            Tone::Strong,
            &tree_state.subtree.to_string().replace(',', ", "),
            76,
        )
        .indented(2),
        _ => todo!(),
    }
}

pub(super) fn moves(GameReport { stack, .. }: &GameReport) -> Text {
    let rows = stack
        .history()
        .zip(1..)
        .map(|((state, choice), number): (_, usize)| {
            let points = state
                .board()
                .map(|board| points_for(board, choice))
                .filter(|&points| points > 0);
            vec![
                Tone::Dim.on(format!("  {number}")),
                Tone::Mark(state.turn()).on(state.side_name(state.turn())),
                state.name(choice).into(),
                points
                    .map(|points| format!("scores {points}"))
                    .unwrap_or_default()
                    .into(),
            ]
        });
    let played = if stack.plies() == 0 {
        say("No moves yet.")
    } else {
        Text::table(&[Align::Right, Align::Left, Align::Left, Align::Left], rows)
    };
    match stack.undone() {
        undone if undone.is_empty() => played,
        undone => played.then(aside(format!(
            "Taken back, for `redo`: {}",
            stack.now().names(&undone).join(" ")
        ))),
    }
}
