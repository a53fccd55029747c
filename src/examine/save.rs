//! `--save`: folders of numbered scripts, and each failure as a script that shows what the program missed.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::command::Command;
use crate::examine::example::Example;
use crate::examine::marking::TestPlan;
use crate::examine::text::example::{what_it_did, what_was_right};
use crate::examine::text::numbers::comparison;
use crate::games::{Move, State};
use crate::script::{Heading, Remarks, Script, Step, StepKind};
use crate::search::Side;
use crate::session::{Storage, files};
use crate::workbench::Failure;

/// Writes files such as `failure-01.json` and `failure-02.json`.
pub(crate) struct NumberedScripts<'a> {
    storage: &'a dyn Storage,
    folder: &'a Path,
    prefix: &'static str,
    digits: usize,
    written: usize,
}

impl<'a> NumberedScripts<'a> {
    pub(crate) fn for_games(storage: &'a dyn Storage, folder: &'a Path) -> Self {
        Self {
            storage,
            folder,
            prefix: "tournament-",
            digits: 4,
            written: 0,
        }
    }

    fn for_failures(storage: &'a dyn Storage, folder: &'a Path) -> Self {
        Self {
            storage,
            folder,
            prefix: "failure-",
            digits: 2,
            written: 0,
        }
    }

    pub(crate) fn make_folder(&self) -> Result<(), Failure> {
        self.storage.make_folder(self.folder)
    }

    /// An earlier run's files stay until this run has one to put in their place.
    pub(crate) fn write(&mut self, script: &Script) -> Result<(), Failure> {
        if self.written == 0 {
            self.remove_earlier()?;
        }
        self.written += 1;
        files::write_script(
            self.storage,
            &self.folder.join(self.name(self.written)),
            script,
        )?;
        Ok(())
    }

    fn name(&self, number: usize) -> String {
        format!(
            "{}{number:0digits$}.json",
            self.prefix,
            digits = self.digits
        )
    }

    /// Only files with the very names that this would write are touched.
    fn remove_earlier(&self) -> Result<(), Failure> {
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let number = name
                .trim_start_matches(self.prefix)
                .trim_end_matches(".json")
                .parse();
            if number.is_ok_and(|number| self.name(number) == name) {
                fs::remove_file(entry.path()).map_err(|error| {
                    let path = entry.path();
                    Failure::new(format_args!(
                        "Cannot remove {}: {error}. Choose another folder.",
                        path.display()
                    ))
                })?;
            }
        }
        Ok(())
    }
}

/// Replaces the failures in a folder by these, the simplest first. With none, no folder is made.
pub(crate) fn save_failures(
    storage: &dyn Storage,
    folder: &Path,
    plan: &TestPlan,
    examples: &[Example],
) -> Result<(), Failure> {
    let mut scripts = NumberedScripts::for_failures(storage, folder);
    if examples.is_empty() {
        return scripts.remove_earlier();
    }
    scripts.make_folder()?;
    for example in examples {
        scripts.write(&script(plan, example))?;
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
