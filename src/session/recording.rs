//! A lesson being written as it is given. The file is whole after every step.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::Json;

use super::files;
use super::storage::Storage;
use crate::command::{Change, Request};
use crate::script::{Mover, Remarks, Script, Step, StepKind};
use crate::view::json;
use crate::workbench::{Failure, GameEvent, GameReport, Report, Workbench};

pub(super) struct Recording {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    script: Script,
    commands: Vec<RecordedCommand>,
}

/// One command. With the computer's replies it may be several steps.
pub(super) struct RecordedCommand {
    pub text: String,
    /// The workbench before the command ran.
    pub before: Workbench,
    first_step: usize,
    /// What `check` would store.
    key_fields: Option<Json>,
}

impl Recording {
    pub(super) fn start(
        storage: Arc<dyn Storage>,
        path: PathBuf,
        script: Script,
    ) -> Result<Self, Failure> {
        files::write_script(&*storage, &path, &script)?;
        Ok(Self {
            storage,
            path,
            script,
            commands: Vec::new(),
        })
    }

    pub(super) fn file(&self) -> String {
        self.path.display().to_string()
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn steps(&self) -> usize {
        self.script.moves.len()
    }

    /// Writes down a command that led from `before` to `report`.
    pub(super) fn add(
        &mut self,
        text: &str,
        request: &Request,
        report: &Report,
        before: &Workbench,
    ) -> Result<(), Failure> {
        let first_step = self.steps();
        let mut script = self.script.clone();
        script.moves.extend(command_step(text, request, report));
        // The computer never replies in a replay, so its moves are steps too.
        if let Report::Game(game) = report {
            script.moves.extend(move_steps(game));
        }
        self.replace_script(script)?;
        self.commands.push(RecordedCommand {
            text: text.to_owned(),
            before: before.clone(),
            first_step,
            key_fields: json::key_fields(report),
        });
        Ok(())
    }

    pub(super) fn title(&mut self, title: &str) -> Result<(), Failure> {
        let mut script = self.script.clone();
        script.heading.title = Some(title.to_owned());
        self.replace_script(script)
    }

    /// The note goes on the person's own step, not on a reply to it. Before any step, it
    /// introduces the lesson.
    pub(super) fn note(&mut self, note: &str) -> Result<(), Failure> {
        let mut script = self.script.clone();
        let last = self.commands.last();
        let remarks = match last.and_then(|command| script.moves.get_mut(command.first_step)) {
            Some(step) => &mut step.remarks,
            None => &mut script.heading.remarks,
        };
        remarks.append(Remarks {
            note: Some(note.to_owned()),
            ..Remarks::default()
        });
        self.replace_script(script)
    }

    /// Stores the last command's answer for a replay to check, and gives what was stored.
    pub(super) fn check(&mut self) -> Result<Json, Failure> {
        let last = self.commands.last().ok_or_else(|| nothing_to("check"))?;
        let Some(key_fields) = last.key_fields.clone() else {
            return Err(Failure::new(format_args!(
                "`{}` has no answer worth checking.",
                last.text
            )));
        };
        let mut script = self.script.clone();
        if let Some(step) = script.moves.last_mut() {
            step.expect = Some(key_fields.clone());
        }
        self.replace_script(script)?;
        Ok(key_fields)
    }

    /// Takes the last command out, and gives it.
    pub(super) fn drop_last(&mut self) -> Result<RecordedCommand, Failure> {
        let last = self.commands.last().ok_or_else(|| nothing_to("drop"))?;
        let mut script = self.script.clone();
        script.moves.truncate(last.first_step);
        self.replace_script(script)?;
        Ok(self.commands.remove(self.commands.len() - 1))
    }

    /// A change counts only once it is in the file.
    fn replace_script(&mut self, script: Script) -> Result<(), Failure> {
        files::write_script(&*self.storage, &self.path, &script)?;
        self.script = script;
        Ok(())
    }
}

fn nothing_to(verb: &str) -> Failure {
    Failure::new(format_args!(
        "No step is recorded yet, so there is nothing to {verb}."
    ))
}

/// The step for the command itself. A move or `go` has none besides the moves that it made.
fn command_step(text: &str, request: &Request, report: &Report) -> Option<Step> {
    let text = match (request, report) {
        (Request::Change(Change::Move(_) | Change::Line(_) | Change::Go), _) => return None,
        // A pasted board becomes one line.
        (Request::Change(Change::Setup(_)), Report::Game(game)) => {
            format!("setup {}", game.stack.now().notation_with_turn())
        }
        _ => text.to_owned(),
    };
    Some(StepKind::Run(text, Box::new(request.clone())).into())
}

/// A step for each move that a command made.
fn move_steps(game: &GameReport) -> Vec<Step> {
    let history: Vec<_> = game.stack.history().collect();
    let mut steps = Vec::new();
    for event in &game.events {
        let (plies, by) = match *event {
            GameEvent::Played(ply, by) => (ply..ply + 1, by),
            GameEvent::PlayedLine(plies) => (history.len() - plies..history.len(), Mover::Person),
            _ => continue,
        };
        for &(state, choice) in &history[plies] {
            steps.push(Step::from(StepKind::Move {
                move_text: state.move_text(choice),
                player: None,
                by,
            }));
        }
    }
    steps
}
