//! `--save`: each failure as a script that shows what the program should have seen.

use std::path::{Component, Path, PathBuf};

use crate::command::{Command, Setting};
use crate::examine::findings::Example;
use crate::examine::marking::TestPlan;
use crate::examine::text::example::{what_it_did, what_was_right};
use crate::games::{Move, State};
use crate::script::{Heading, Mover, Remarks, Script, Step, StepKind};
use crate::search::Side;
use crate::session::{Storage, files};
use crate::workbench::Failure;

/// Writes `failure-01.json` and so on, the simplest first.
pub(crate) fn save(
    storage: &dyn Storage,
    folder: &Path,
    plan: &TestPlan,
    examples: &[Example],
) -> Result<(), Failure> {
    for (example, number) in examples.iter().zip(1..) {
        storage.make_folder(folder)?;
        files::write_script(
            storage,
            &folder.join(format!("failure-{number:02}.json")),
            &script(plan, example),
        )?;
    }
    Ok(())
}

/// One student's part of the class's folder. It keeps the file's own folders, and never leads outside.
pub(crate) fn folder_for(class: &Path, file: &Path) -> PathBuf {
    let names: PathBuf = file
        .components()
        .filter(|part| matches!(part, Component::Normal(_)))
        .collect();
    class.join(names.with_added_extension("failures"))
}

/// The values of the moves, the move played, and a right one in its place.
fn script(plan: &TestPlan, example: &Example) -> Script {
    let (question, standard) = (&example.question, &plan.standard);
    let state = &question.state;
    let mut moves: Vec<Step> = Vec::new();
    if question.is_small {
        moves.push(
            run(if plan.is_perfect() {
                "solve all"
            } else {
                "show tree 1"
            })
            .into(),
        );
    }
    match example.choice {
        Some(choice) => moves.extend([
            noted(play(state, choice), what_it_did(example)),
            run("undo").into(),
        ]),
        None => moves.push(noted(StepKind::Nothing, what_it_did(example))),
    }
    moves.extend(
        example
            .better()
            .first()
            .map(|&choice| noted(play(state, choice), what_was_right(example))),
    );

    let mut settings: Vec<Setting> = vec![Setting::Search(standard.algorithm)];
    if standard.algorithm.looks_ahead() {
        settings.extend([
            Setting::Depth(standard.depth),
            Setting::Strength(standard.strength.clone()),
        ]);
    } else if !plan.is_perfect() {
        settings.extend([
            Setting::Playouts(standard.playouts),
            Setting::Seed(plan.seed),
        ]);
    }
    Script {
        heading: Heading {
            title: Some(format!("What should {} play?", question.side())),
            ..Heading::default()
        },
        game: Some(plan.start.start(Side::X)),
        start: Some(question.to_string()),
        settings,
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
    StepKind::Move {
        move_text: state.move_text(choice),
        player: None,
        by: Mover::Person,
    }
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
