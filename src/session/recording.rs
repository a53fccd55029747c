//! A lesson being written as it is given. The file is whole after every step.

use std::path::PathBuf;

use serde_json::Value as Json;

use super::files;
use crate::command::{Change, Request};
use crate::games::MoveText;
use crate::script::{Script, Step, StepKind};
use crate::view::json;
use crate::workbench::{Failure, GameEvent, Report, Workbench};

pub(super) struct Recording {
    path: PathBuf,
    script: Script,
    takes: Vec<Take>,
}

/// One command. With the computer's replies it may be several steps.
struct Take {
    command: String,
    first_step: usize,
    before: Workbench,
    /// What `check` would store.
    key_fields: Option<Json>,
}

impl Recording {
    pub(super) fn start(path: PathBuf, script: Script) -> Result<Self, Failure> {
        files::write_script(&path, &script)?;
        Ok(Self {
            path,
            script,
            takes: Vec::new(),
        })
    }

    pub(super) fn file(&self) -> String {
        self.path.display().to_string()
    }

    pub(super) fn path(&self) -> &PathBuf {
        &self.path
    }

    pub(super) fn steps(&self) -> usize {
        self.script.moves.len()
    }

    /// Writes down a command that led from `before` to `report`.
    pub(super) fn add(
        &mut self,
        command: &str,
        request: &Request,
        report: &Report,
        before: Workbench,
    ) -> Result<(), Failure> {
        let mut steps: Vec<Step> = Vec::new();
        if !matches!(request, Request::Change(Change::Move(_) | Change::Go)) {
            let command = match (request, report) {
                // A pasted board becomes one line.
                (Request::Change(Change::Setup(_)), Report::Game(current)) => current
                    .stack
                    .now()
                    .board()
                    .map(|board| format!("setup {board} {}", board.position.turn()))
                    .unwrap_or_default(),
                _ => command.to_owned(),
            };
            steps.push(StepKind::Run(command, Box::new(request.clone())).into());
        }
        // The computer never replies in a replay, so its moves are steps too.
        if let Report::Game(current) = report {
            let played = current.stack.played();
            steps.extend(current.events.iter().filter_map(|event| {
                let &GameEvent::Played(ply, by) = event else {
                    return None;
                };
                Some(
                    StepKind::Move {
                        move_text: MoveText::of(current.stack.now(), played[ply]),
                        player: None,
                        by,
                    }
                    .into(),
                )
            }));
        }
        let take = Take {
            command: command.to_owned(),
            first_step: self.steps(),
            before,
            key_fields: json::key_fields(report),
        };
        self.rewrite(|script| script.moves.extend(steps))?;
        self.takes.push(take);
        Ok(())
    }

    pub(super) fn title(&mut self, title: &str) -> Result<(), Failure> {
        self.rewrite(|script| script.heading.title = Some(title.to_owned()))
    }

    /// The note goes on the person's own step, not on a reply to it. Before any step, it introduces the lesson.
    pub(super) fn note(&mut self, note: &str) -> Result<(), Failure> {
        let step = self.takes.last().map(|take| take.first_step);
        self.rewrite(|script| {
            let remarks = step
                .and_then(|step| script.moves.get_mut(step))
                .map_or(&mut script.heading.remarks, |step| &mut step.remarks);
            remarks.append(crate::script::Remarks {
                note: Some(note.to_owned()),
                ..Default::default()
            });
        })
    }

    pub(super) fn check(&mut self) -> Result<Json, Failure> {
        let take = self.takes.last().ok_or_else(|| {
            Failure::new("No step is recorded yet, so there is nothing to check.")
        })?;
        let nothing = || {
            Failure::new(format_args!(
                "`{}` has no answer worth checking.",
                take.command
            ))
        };
        let key_fields = take.key_fields.clone().ok_or_else(nothing)?;
        self.rewrite(|script| {
            if let Some(step) = script.moves.last_mut() {
                step.expect = Some(key_fields.clone());
            }
        })?;
        Ok(key_fields)
    }

    /// Takes the last command out. Gives it, and the workbench as it was before it.
    pub(super) fn drop_last(&mut self) -> Result<(String, Workbench), Failure> {
        let take = self
            .takes
            .pop()
            .ok_or_else(|| Failure::new("No step is recorded yet, so there is nothing to drop."))?;
        match self.rewrite(|script| script.moves.truncate(take.first_step)) {
            Ok(()) => Ok((take.command, take.before)),
            Err(failure) => {
                self.takes.push(take);
                Err(failure)
            }
        }
    }

    /// A change counts only once it is in the file.
    fn rewrite(&mut self, change: impl FnOnce(&mut Script)) -> Result<(), Failure> {
        let mut script = self.script.clone();
        change(&mut script);
        files::write_script(&self.path, &script)?;
        self.script = script;
        Ok(())
    }
}
