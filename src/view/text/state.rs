//! The game in hand: what just happened, the board, and what to do next.

use super::{aside, grid, say};
use crate::base::words::{counted, listed};
use crate::game::{Board, Move, MoveStack, Rules, Scene, Side, Spot};
use crate::script::{Heading, Mover};
use crate::view::{Align, Line, Text, Tone, number};
use crate::workbench::{Event, State};

pub(crate) fn show(state: &State) -> Text {
    if let [Event::Saved(file)] = &state.events[..] {
        return say(format!("Saved {file}."));
    }
    let State { stack, events, .. } = state;
    let tips = events.iter().filter_map(|event| match event {
        Event::MentionWhy => {
            Some("Type `why` to see why it chose that, or `undo` to try another move.")
        }
        Event::Resumed { others: 1.. } => Some("For another earlier game, type `resume` again."),
        Event::MentionResume => Some("For the game that this one replaced, type `resume`."),
        _ => None,
    });
    let ending = match stack.now() {
        Scene::Board(_) if stack.now().is_over() => {
            aside("Type `new` to play again, `review` to see where it turned, or `undo`.")
        }
        _ => Text::default(),
    };
    tips.fold(
        happenings(state).then(position(state)).then(ending),
        |text, tip| text.then(aside(tip)),
    )
}

/// How the state came about.
pub(crate) fn happenings(State { stack, events, .. }: &State) -> Text {
    let told = events
        .iter()
        .fold(Text::default(), |text, event| text.then(tell(event, stack)));
    let plays = events.iter().filter_map(|event| {
        if let Event::Played(ply, by) = event {
            played(stack, *ply, *by)
        } else {
            None
        }
    });
    told.prose(Tone::Plain, plays.collect::<Vec<_>>().join(" "))
}

fn tell(event: &Event, stack: &MoveStack) -> Text {
    let scene = stack.now();
    match event {
        Event::Started(kept) => {
            let kept: Vec<String> = kept
                .iter()
                .map(|setting| format!("{} {setting}", setting.name()))
                .collect();
            let text = scene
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
        Event::Guessed => {
            let Some(Board { rules, .. }) = scene.board() else {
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
        Event::TookBack(moves) => say(format!("Took back {}.", listed(scene.names(moves), "and"))),
        Event::Redid(moves) => say(format!(
            "Played {} again.",
            listed(scene.names(moves), "and")
        )),
        Event::Opened(Heading { title, remarks }) => Text::default()
            .prose(Tone::Strong, title.as_deref().unwrap_or_default())
            .prose(Tone::Note, remarks.note.as_deref().unwrap_or_default()),
        Event::GameAssumed => say(format!(
            "The file names no game, so it is read as {}.",
            game_name(scene)
        )),
        Event::Loaded(file) => say(format!(
            "Loaded {file}: {}.",
            counted(stack.plies(), "move")
        )),
        Event::Resumed { .. } => say(format!(
            "Resumed {} after {}.",
            game_name(scene),
            counted(stack.plies(), "move")
        )),
        Event::Played(..) | Event::Saved(_) | Event::MentionWhy | Event::MentionResume => {
            Text::default()
        }
    }
}

pub(crate) fn game_name(scene: &Scene) -> String {
    scene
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
    State {
        stack,
        computer,
        events,
    }: &State,
) -> Text {
    let board = match stack.now() {
        Scene::Board(board) => board,
        Scene::Tree(spot) => return homework(spot, stack),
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
            .any(|event| matches!(event, Event::Played(..) | Event::Opened(_)))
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
    let (turn, outcome) = (board.position.turn(), Scene::Board(*board).outcome());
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

fn homework(spot: &Spot, stack: &MoveStack) -> Text {
    let scene = stack.now();
    match scene.outcome() {
        Some(value) => say(format!("A leaf, worth {} to MAX.", number::plain(&value)))
            .then(aside("`undo` goes back up, and `new` to the root.")),
        None => self::scene(scene).then(aside(format!(
            "{} to move: type 1 to {}, `show tree` or `trace`.",
            scene.side_name(spot.turn),
            spot.subtree.branches().len()
        ))),
    }
}

/// A board, or a tree as nested lists.
pub(crate) fn scene(scene: &Scene) -> Text {
    match scene {
        Scene::Board(board) => grid::marks(board, None),
        Scene::Tree(spot) if spot.subtree.leaves() > 200 => say(format!(
            "A tree of {}.",
            counted(spot.subtree.leaves(), "leaf")
        )),
        Scene::Tree(spot) => Text::wrapped(
            Tone::Strong,
            &spot.subtree.to_string().replace(',', ", "),
            76,
        )
        .indented(2),
    }
}

pub(super) fn moves(State { stack, .. }: &State) -> Text {
    let rows = stack
        .history()
        .zip(1..)
        .map(|((scene, choice), number): (_, usize)| {
            let points = scene
                .board()
                .map(|board| points_for(board, choice))
                .filter(|&points| points > 0);
            vec![
                Tone::Dim.on(format!("  {number}")),
                Tone::Mark(scene.turn()).on(scene.side_name(scene.turn())),
                scene.name(choice).into(),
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
