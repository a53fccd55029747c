//! The commands that read or write a file.

use std::sync::Arc;

use super::files::{self, OpenedScript};
use super::interpreter::{Interpreter, person_context};
use super::paths;
use super::playback::Playback;
use super::recording::LessonRecording;
use super::writer::Replaceable;
use crate::base::Watch;
use crate::command::{Edit, Export, IoCommand, PictureOf};
use crate::script::Remarks;
use crate::view::picture::{MAX_NODES, Picture, Slide};
use crate::workbench::{Failure, FileOrigin, GameEvent, Notice, Report, Workbench};

impl Interpreter {
    /// Refuses a command that would spoil the lesson being recorded.
    pub(super) fn protect_recording(&self, command: &IoCommand) -> Result<(), Failure> {
        let Some(recording) = &self.recording else {
            return Ok(());
        };
        if matches!(
            command,
            IoCommand::Load(_) | IoCommand::Replay(_) | IoCommand::Resume | IoCommand::Record(_)
        ) {
            return Err(Failure::new(format_args!(
                "That cannot be part of the lesson in {}. Type `record stop` first.",
                recording.file()
            )));
        }
        let path = match command {
            IoCommand::Save(name) => paths::to_write(&*self.storage, name),
            IoCommand::Export(export) => self.storage.expand(&export.file),
            _ => return Ok(()),
        };
        if self.storage.canonical(&path) == self.storage.canonical(recording.path()) {
            return Err(Failure::new(format_args!(
                "{} is being recorded to. Choose another name.",
                path.display()
            )));
        }
        Ok(())
    }

    pub(super) fn save(&mut self, name: &str) -> Result<Report, Failure> {
        let path = paths::to_write(&*self.storage, name);
        let origin = self.bench.origin();
        let replaceable = match &origin {
            Some(origin) if origin.path == self.storage.canonical(&path) => {
                Replaceable::Origin(origin)
            }
            _ => Replaceable::Nothing,
        };
        let text = self
            .writer
            .write_script(&path, &self.bench.saved(), replaceable)?;
        self.bench.set_origin(FileOrigin::new(
            self.storage.canonical(&path),
            text.as_bytes(),
        ));
        let saved = GameEvent::Saved(path.display().to_string());
        Ok(self.bench.report(vec![saved]))
    }

    pub(super) fn load(&mut self, name: &str, watch: &Watch) -> Result<Report, Failure> {
        let opened = files::open(&*self.storage, name, watch)?.one_game()?;
        let mut events = vec![GameEvent::Loaded(opened.name.clone())];
        let playback = self.start_playback(opened, watch)?;
        events.extend(playback.introduction());
        let loaded = playback.skip_to_end(watch, &mut self.cache)?;
        self.bench.adopt_opened(&loaded, loaded.settings().clone());
        events.extend(self.bench.last_note());
        self.autosave();
        Ok(self.bench.report(events))
    }

    pub(super) fn start_playback(
        &mut self,
        opened: OpenedScript,
        watch: &Watch,
    ) -> Result<Playback, Failure> {
        Playback::start(opened, &self.bench, watch, &mut self.cache)
    }

    /// The workbench that a script leaves.
    fn play_through(&mut self, opened: OpenedScript, watch: &Watch) -> Result<Workbench, Failure> {
        self.start_playback(opened, watch)?
            .skip_to_end(watch, &mut self.cache)
    }

    pub(super) fn resume(&mut self) -> Result<Report, Failure> {
        if !self.has_read_autosaves {
            let storage = Arc::clone(&self.storage);
            for game in files::autosaved_games(&*storage) {
                // One damaged file must not keep the other games back.
                if let Ok(bench) = self.play_through(game, &Watch::default()) {
                    self.bench.remember(bench);
                }
            }
            self.has_read_autosaves = true;
        }
        let report = self.bench.resume().ok_or_else(|| {
            Failure::new("There is no game to resume. `load FILE` opens a saved one.")
        })?;
        self.autosave();
        Ok(report)
    }

    pub(super) fn export(&mut self, export: &Export, watch: &Watch) -> Result<Report, Failure> {
        let heading = self.bench.heading();
        let title = heading.title.as_deref();
        let note = heading.remarks.note.as_deref();
        let drawing = match &export.subject {
            PictureOf::Board => {
                let stack = self.bench.stack();
                Slide { stack, title, note }.draw(export.format)
            }
            PictureOf::Tree(options) => {
                let context = person_context(watch, &mut self.cache);
                let tree =
                    self.bench
                        .tree_to_draw(options.levels, &options.from, MAX_NODES, &context)?;
                let picture = Picture {
                    title,
                    note,
                    inner: options.inner,
                    thinning: options.thinning,
                    windows: options.windows,
                    ..Picture::of(&tree)
                };
                picture.draw(export.format)
            }
        };
        let drawing = drawing.map_err(Failure::new)?;
        let path = self.storage.expand(&export.file);
        let replaceable = Replaceable::Picture(export.format);
        self.writer.write(&path, &drawing.content, replaceable)?;
        Ok(Report::Notice(Notice::Exported {
            file: path.display().to_string(),
            nodes: drawing.nodes,
            advice: drawing.advice,
        }))
    }

    pub(super) fn record(&mut self, name: &str, watch: &Watch) -> Result<Report, Failure> {
        let path = paths::to_write(&*self.storage, name);
        let file = path.display().to_string();
        let script = self.bench.to_record();
        let opened = OpenedScript {
            script: script.clone(),
            name: file.clone(),
            origin: None,
        };
        let replayed = self.play_through(opened, watch)?;
        self.recording = Some(LessonRecording::start(&self.writer, path, script)?);
        self.bench.take_settings_of(&replayed);
        Ok(Report::Notice(Notice::Recording { file }))
    }

    /// `note` and `note drop` outside a recording.
    fn edit_note(&mut self, edit: &Edit) -> Result<Notice, Failure> {
        let plies = self.bench.stack().plies();
        let notice = match edit {
            Edit::Note(note) => {
                self.bench.annotate(plies, Remarks::of_note(note));
                Notice::NotedOn(self.bench.stack().clone())
            }
            Edit::DropNote => {
                Notice::NoteDropped(self.bench.drop_note(plies).ok_or_else(|| {
                    Failure::new(
                        "There is no note here. `variations` shows the moves that have one.",
                    )
                })?)
            }
            _ => {
                return Err(Failure::new(
                    "Nothing is being recorded. Start with `record FILE`.",
                ));
            }
        };
        self.autosave();
        Ok(notice)
    }

    pub(super) fn edit_recording(&mut self, edit: &Edit) -> Result<Report, Failure> {
        let Some(recording) = &mut self.recording else {
            return self.edit_note(edit).map(Report::Notice);
        };
        let writer = &self.writer;
        let notice = match edit {
            Edit::Title(title) => {
                recording.title(writer, title)?;
                Notice::Noted
            }
            Edit::Note(note) => {
                recording.edit_remarks(writer, |remarks| remarks.append(Remarks::of_note(note)))?;
                if let Some(plies) = recording.noted_move() {
                    self.bench.annotate(plies, Remarks::of_note(note));
                    self.autosave();
                }
                Notice::Noted
            }
            Edit::DropNote => {
                let dropped = recording.edit_remarks(writer, |remarks| remarks.note.take())?;
                let dropped = dropped.ok_or(Failure::new("The last step has no note."))?;
                if let Some(plies) = recording.noted_move() {
                    self.bench.take_back_note(plies, &dropped);
                    self.autosave();
                }
                Notice::NoteDropped(dropped)
            }
            Edit::Check => Notice::Checked(recording.check(writer)?),
            Edit::Drop => {
                let dropped = recording.drop_last(writer)?;
                self.bench = dropped.before;
                self.autosave();
                Notice::Dropped(dropped.text, self.bench.game_report())
            }
            Edit::Stop => {
                let file = recording.file();
                let steps = recording.steps();
                self.recording = None;
                Notice::Recorded { file, steps }
            }
        };
        Ok(Report::Notice(notice))
    }
}
