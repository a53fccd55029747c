//! The words around the steps of a replay.

use super::events::game_name;
use super::state::{self, game_status};
use crate::base::words::counted;
use crate::command::Computer;
use crate::script::{Step, StepKind};
use crate::view::{Line, Text, Tone, aside, say};
use crate::workbench::{GameEvent, GameReport, Workbench};

/// What is shown before a step runs: its place and its note, which may ask a question.
pub(crate) fn announce(step: &Step, number: usize, steps: usize) -> Text {
    Text::default()
        .line("")
        .line(Tone::Dim.on(format!("── step {number} of {steps} ──")))
        .prose(Tone::Note, step.remarks.note.as_deref().unwrap_or_default())
}

/// A step's command, as if it were typed. A move speaks for itself.
pub(crate) fn echo(step: &Step) -> Text {
    match &step.kind {
        StepKind::Run(command, _) => Text::default().prose(Tone::Strong, format!("> {command}")),
        StepKind::Move { .. } | StepKind::Nothing => Text::default(),
    }
}

/// The position, in which the computer waits for nobody.
pub(crate) fn position(bench: &Workbench) -> Text {
    state::show(&GameReport {
        computer: Computer::None,
        ..bench.game_report()
    })
}

pub(crate) fn guess(answer: &str) -> Text {
    say(format!(
        "Your answer is {answer}. Go on, and compare it with the lesson's."
    ))
}

pub(crate) fn end() -> Text {
    Text::default()
        .line("")
        .then(aside("That is the end of the replay."))
}

/// One line on how a file ended.
pub(crate) fn ending(
    file: &str,
    bench: &Workbench,
    events: &[GameEvent],
    is_forfeited: bool,
) -> Text {
    let GameReport { stack, .. } = bench.game_report();
    let state = stack.now();
    let mut game = game_name(state);
    if events
        .iter()
        .any(|event| matches!(event, GameEvent::GameAssumed))
    {
        game = format!("names no game, so read as {game}");
    }
    let mut line = Line::from(format!(
        "{file}: {game}, {}. ",
        counted(stack.plies(), "move")
    ));
    if is_forfeited {
        let loser = state.turn();
        line = line.then(format!("{} wins, since {loser} forfeits.", loser.other()));
    } else if !state.is_written_tree() {
        line = line.then(game_status(&stack));
    }
    Text::default().line(line)
}
