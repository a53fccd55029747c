//! The words around the steps of a replay.

use crate::base::words::counted;
use crate::games::State;
use crate::script::{Step, StepKind};
use crate::view::{Line, Text, Tone};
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

/// One line on how a file ended.
pub(crate) fn ending(file: &str, bench: &Workbench, events: &[GameEvent]) -> Text {
    let assumed = if events
        .iter()
        .any(|event| matches!(event, GameEvent::GameAssumed))
    {
        "names no game, so read as "
    } else {
        ""
    };
    let GameReport { stack, .. } = bench.standing();
    let line = Line::from(format!(
        "{file}: {assumed}{}, {}. ",
        super::state::game_name(stack.now()),
        counted(stack.plies(), "move")
    ));
    Text::default().line(match stack.now() {
        State::Board(board) => line.then(super::state::status(board)),
        State::Tree(_) => line,
        _ => todo!(),
    })
}
