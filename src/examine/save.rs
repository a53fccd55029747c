//! Each failure as a script that shows what the program missed.

use crate::command::Command;
use crate::examine::example::Example;
use crate::examine::marking::TestPlan;
use crate::examine::text::example::{what_it_did, what_was_right};
use crate::examine::text::numbers::comparison;
use crate::game::Move;
use crate::games::State;
use crate::script::{Heading, Remarks, Script, Step, StepKind};
use crate::search::Side;

/// The values of the moves, the move played, and a right one in its place.
pub(crate) fn script(plan: &TestPlan, example: &Example) -> Script {
    let state = &example.question.state;
    let mut moves: Vec<Step> = Vec::new();
    if example.question.is_small {
        let command = if plan.is_perfect() {
            "solve all"
        } else {
            "show tree 1"
        };
        moves.push(run(command).into());
    }
    let mut mistake = what_it_did(example);
    if let Some(numbers) = comparison(plan, example) {
        mistake += &format!(" {numbers}");
    }
    match example.choice {
        Ok(choice) => moves.extend([noted(play(state, choice), mistake), run("undo").into()]),
        Err(_) => moves.push(noted(StepKind::Nothing, mistake)),
    }
    moves.push(noted(
        play(state, example.better()[0]),
        what_was_right(example),
    ));
    Script {
        heading: Heading {
            title: Some(format!("What should {} play?", state.turn())),
            ..Heading::default()
        },
        game: Some(plan.start.start(Side::X)),
        start: Some(state.notation_with_turn()),
        settings: if plan.is_perfect() {
            Vec::new()
        } else {
            plan.unusual_settings()
        },
        moves,
        ..Script::default()
    }
}

fn run(command: &str) -> StepKind {
    match Command::read(command) {
        Ok(Command::Request(request)) => StepKind::Run(command.to_owned(), Box::new(request)),
        _ => StepKind::Nothing,
    }
}

fn play(state: &State, choice: Move) -> StepKind {
    StepKind::plain_move(state.move_text(choice))
}

fn noted(kind: StepKind, note: String) -> Step {
    Step {
        remarks: Remarks {
            note: Some(note),
            ..Remarks::default()
        },
        ..kind.into()
    }
}
