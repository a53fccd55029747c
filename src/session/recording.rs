//! A lesson being written as it is given. The file is whole after every step.

use std::path::{Path, PathBuf};

use super::answers::{SmallGames, with_answers};
use super::storage::FileKind;
use super::writer::{Replaceable, Writer};
use crate::base::{Json, Watch};
use crate::command::{Change, Query, Request, Setting};
use crate::script::{Heading, Mover, Remarks, Script, ScriptSize, Step, StepKind, last_steps};
use crate::view::json;
use crate::workbench::{Failure, GameEvent, GameReport, Report, Workbench};

pub(super) struct LessonRecording {
    file: LessonFile,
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

impl LessonRecording {
    pub(super) fn start(writer: &Writer, path: PathBuf, script: Script) -> Result<Self, Failure> {
        Ok(Self {
            file: LessonFile::create(writer, path, script)?,
            commands: Vec::new(),
        })
    }

    pub(super) fn file(&self) -> String {
        self.path().display().to_string()
    }

    pub(super) fn path(&self) -> &Path {
        &self.file.path
    }

    pub(super) fn script(&self) -> &Script {
        &self.file.script
    }

    /// Makes sure that the lesson is in a file, and says which. If something else has taken its own
    /// file, and may not be replaced, that is the first free one of `NAME-2.json`, `NAME-3.json`...
    pub(super) fn write_again(&self, writer: &Writer) -> Result<PathBuf, Failure> {
        let LessonFile { path, text, .. } = &self.file;
        let is_a_device = writer.storage.kind(path) == Some(FileKind::Device);
        let stem = path.file_stem().unwrap_or_default().display();
        let mut free = path.clone();
        let mut number = 1;
        while !is_a_device && !writer.finds(&free, text) {
            match writer.write(&free, text, Replaceable::Nothing) {
                Err(failure) if failure.lacks_consent => number += 1,
                written => return written.map(|()| free),
            }
            free.set_file_name(format!("{stem}-{number}.json"));
        }
        Ok(free)
    }

    pub(super) fn steps(&self) -> usize {
        self.file.steps().len()
    }

    /// Writes down a command that led from `before` to `report`.
    pub(super) fn add(
        &mut self,
        writer: &Writer,
        text: &str,
        request: &Request,
        report: &Report,
        before: &Workbench,
    ) -> Result<(), Failure> {
        let first_step = self.steps();
        let mut steps = Vec::from_iter(command_step(text, request, report, before));
        // The computer never replies in a replay, so its moves are steps too.
        if let Report::Game(game) = report {
            steps.extend(unset_steps(game));
            steps.extend(move_steps(game));
        }
        self.file.replace_steps(writer, first_step, steps)?;
        self.commands.push(RecordedCommand {
            text: text.to_owned(),
            before: before.clone(),
            first_step,
            key_fields: json::key_fields(report),
        });
        Ok(())
    }

    /// Gives the file the answers that its steps need, if they are on the class's own game.
    pub(super) fn add_answers(
        &mut self,
        writer: &Writer,
        bench: &Workbench,
        watch: &Watch,
    ) -> Result<(), Failure> {
        if bench.state().rule_book().is_none() {
            return Ok(());
        }
        let script = with_answers(self.file.script.clone(), bench, SmallGames::Whole, watch)?;
        self.file.write_whole(writer, script)
    }

    pub(super) fn title(&mut self, writer: &Writer, title: &str) -> Result<(), Failure> {
        let mut heading = self.file.script.heading.clone();
        heading.title = Some(title.to_owned());
        self.file.set_heading(writer, heading)
    }

    /// The command that a note goes on. Before any step, a note introduces the lesson.
    fn noted_command(&self) -> Option<&RecordedCommand> {
        let last = self.commands.last();
        last.filter(|last| last.first_step < self.steps())
    }

    /// The number of the move that a note goes on, if it goes on a move.
    pub(super) fn noted_move(&self) -> Option<usize> {
        let command = self.noted_command()?;
        let step = &self.file.steps()[command.first_step];
        matches!(step.kind, StepKind::Move { .. }).then(|| command.before.stack().plies() + 1)
    }

    /// Edits the remarks on the person's own last step, not those on a reply to it.
    pub(super) fn edit_remarks<T>(
        &mut self,
        writer: &Writer,
        edit: impl FnOnce(&mut Remarks) -> T,
    ) -> Result<T, Failure> {
        let Some(&RecordedCommand { first_step, .. }) = self.noted_command() else {
            let mut heading = self.file.script.heading.clone();
            let result = edit(&mut heading.remarks);
            self.file.set_heading(writer, heading)?;
            return Ok(result);
        };
        let mut steps = self.file.steps()[first_step..].to_vec();
        let result = edit(&mut steps[0].remarks);
        self.file.replace_steps(writer, first_step, steps)?;
        Ok(result)
    }

    /// Stores the last command's answer for a replay to check, and gives what was stored.
    pub(super) fn check(&mut self, writer: &Writer) -> Result<Json, Failure> {
        let last = self.commands.last().ok_or_else(|| nothing_to("check"))?;
        let Some(key_fields) = last.key_fields.clone() else {
            return Err(Failure::new(format_args!(
                "`{}` has no answer worth checking.",
                last.text
            )));
        };
        let mut steps = self.file.steps()[last.first_step..].to_vec();
        if let Some(step) = steps.last_mut() {
            step.expect = Some(key_fields.clone());
        }
        self.file.replace_steps(writer, last.first_step, steps)?;
        Ok(key_fields)
    }

    /// Takes the last command out, and gives it.
    pub(super) fn drop_last(&mut self, writer: &Writer) -> Result<RecordedCommand, Failure> {
        let last = self.commands.last().ok_or_else(|| nothing_to("drop"))?;
        self.file
            .replace_steps(writer, last.first_step, Vec::new())?;
        Ok(self.commands.remove(self.commands.len() - 1))
    }
}

fn nothing_to(verb: &str) -> Failure {
    Failure::new(format_args!(
        "No step is recorded yet, so there is nothing to {verb}."
    ))
}

/// The step for the command itself. A move or `go` has none besides the moves that it made.
fn command_step(
    text: &str,
    request: &Request,
    report: &Report,
    before: &Workbench,
) -> Option<Step> {
    let text = match (request, report) {
        (Request::Change(Change::Move(_) | Change::Line(_) | Change::Go), _) => return None,
        // A pasted board becomes one line.
        (Request::Change(Change::Setup(_)), Report::Game(game)) => {
            format!("setup {}", game.stack.now().notation_with_turn())
        }
        _ => with_moves_by_name(request, before).unwrap_or_else(|| text.to_owned()),
    };
    Some(StepKind::Run(text, Box::new(request.clone())).into())
}

/// The command written anew, if it has a move whose meaning depends on the numbering.
fn with_moves_by_name(request: &Request, bench: &Workbench) -> Option<String> {
    let state = match request {
        Request::Query(Query::WhyNot(_)) => bench.state_for_why(),
        _ => bench.state().clone(),
    };
    let numbering = bench.settings().numbering();
    let texts = request.move_texts();
    texts
        .iter()
        .find_map(|text| state.fits_numbering(text, numbering))?;
    let start = match request {
        Request::Query(Query::Tree { levels, .. }) => match levels {
            None => "show tree from".to_owned(),
            Some(u32::MAX) => "show tree all from".to_owned(),
            Some(levels) => format!("show tree {levels} from"),
        },
        Request::Query(Query::WhyNot(_)) => "why not".to_owned(),
        Request::Query(Query::StrengthAfter(_)) => "show strength".to_owned(),
        _ => return None,
    };
    let line = state.read_line(texts, numbering).ok()?;
    Some(format!("{start} {}", state.line_names(&line).join(" ")))
}

/// A replay keeps its settings from game to game, so one that was dropped needs a step.
fn unset_steps(game: &GameReport) -> Vec<Step> {
    let mut steps = Vec::new();
    for event in &game.events {
        if let GameEvent::TooSlow(dropped) = event {
            for name in dropped.iter().map(Setting::name) {
                let request = Box::new(Request::Change(Change::Unset(name)));
                steps.push(StepKind::Run(format!("set {name} default"), request).into());
            }
        }
    }
    steps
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

struct LessonFile {
    path: PathBuf,
    script: Script,
    /// What was last written, and its size.
    text: String,
    size: ScriptSize,
}

impl LessonFile {
    fn create(writer: &Writer, path: PathBuf, script: Script) -> Result<Self, Failure> {
        let text = writer.write_script(&path, &script, Replaceable::Nothing)?;
        Ok(Self {
            path,
            script,
            size: ScriptSize::of(&text),
            text,
        })
    }

    fn steps(&self) -> &[Step] {
        &self.script.moves
    }

    fn set_heading(&mut self, writer: &Writer, heading: Heading) -> Result<(), Failure> {
        let script = Script {
            heading,
            ..self.script.clone()
        };
        self.write_whole(writer, script)
    }

    /// Keeps the first `kept` steps, and puts others after them.
    fn replace_steps(
        &mut self,
        writer: &Writer,
        kept: usize,
        steps: Vec<Step>,
    ) -> Result<(), Failure> {
        if self.write_only_the_end(writer, kept, &steps)? {
            self.script.moves.truncate(kept);
            self.script.moves.extend(steps);
            return Ok(());
        }
        let mut script = self.script.clone();
        script.moves.truncate(kept);
        script.moves.extend(steps);
        self.write_whole(writer, script)
    }

    /// Makes the change without writing and checking the whole lesson again, and says whether it could.
    fn write_only_the_end(
        &mut self,
        writer: &Writer,
        kept: usize,
        steps: &[Step],
    ) -> Result<bool, Failure> {
        if kept == 0 || !steps.iter().all(Step::reads_back) {
            return Ok(false);
        }
        let old_end = last_steps(&self.steps()[kept..]);
        let new_end = last_steps(steps);
        let Some(start) = self.text.strip_suffix(&old_end).map(str::len) else {
            return Ok(false);
        };
        let size = self.size.replacing(&old_end, &new_end);
        if !size.is_surely_allowed(kept + steps.len()) || !writer.finds(&self.path, &self.text) {
            return Ok(false);
        }
        writer
            .storage
            .replace_end(&self.path, start, &old_end, &new_end)?;
        self.text.replace_range(start.., &new_end);
        self.size = size;
        Ok(true)
    }

    fn write_whole(&mut self, writer: &Writer, script: Script) -> Result<(), Failure> {
        self.text = writer.write_script(&self.path, &script, Replaceable::Recorded(&self.text))?;
        self.size = ScriptSize::of(&self.text);
        self.script = script;
        Ok(())
    }
}
