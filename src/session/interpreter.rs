//! Runs commands on the workbench and its files, and records and autosaves what they do.

use std::collections::HashSet;
use std::sync::Arc;

use super::answers::{SmallGames, whole_game, with_answers};
use super::files::{self, OpenedScript};
use super::playback::{Playback, open_saved};
use super::protocol::Interaction;
use super::recording::LessonRecording;
use super::storage::Storage;
use super::writer::{Replaceable, Writer};
use crate::base::Watch;
use crate::command::{Edit, Export, IoCommand, PictureOf, Request};
use crate::script::{Remarks, is_named_like_a_record};
use crate::view::picture::{MAX_NODES, Picture, Slide};
use crate::workbench::{Context, Failure, FileOrigin, GameEvent, Notice, Report, Workbench};

pub(super) struct Interpreter {
    pub bench: Workbench,
    pub storage: Arc<dyn Storage>,
    pub writer: Writer,
    pub recording: Option<LessonRecording>,
    /// The games of other sessions that `resume` has been given.
    read_autosaves: HashSet<String>,
    autosaves: bool,
    /// Why autosaving has just stopped, until the person has been told.
    pub autosave_failure: Option<Failure>,
}

impl Interpreter {
    pub(super) fn new(
        mut bench: Workbench,
        storage: Arc<dyn Storage>,
        interaction: Interaction,
    ) -> Self {
        bench.set_attended(interaction != Interaction::Unattended);
        Self {
            bench,
            writer: Writer {
                storage: Arc::clone(&storage),
                has_consent: interaction == Interaction::Browser,
            },
            storage,
            recording: None,
            read_autosaves: HashSet::new(),
            autosaves: interaction != Interaction::Unattended,
            autosave_failure: None,
        }
    }

    /// Runs a request that was typed as `text`. If it cannot be recorded, it is taken back.
    pub(super) fn run(
        &mut self,
        text: &str,
        request: &Request,
        watch: &Watch,
    ) -> Result<Report, Failure> {
        let before = self.recording.is_some().then(|| self.bench.clone());
        let context = Context::of_person(watch);
        let result = self.bench.run(request, &context);

        let is_change = matches!(request, Request::Change(_));
        let report = match &result {
            Ok(report) => report,
            // A change that was stopped keeps the moves that it had completed.
            Err(Failure {
                kept: Some(kept), ..
            }) if is_change => kept,
            Err(_) => return result,
        };
        if let (Some(recording), Some(before)) = (&mut self.recording, before)
            && let Err(failure) = recording.add(&self.writer, text, request, report, &before)
        {
            self.bench = before;
            return Err(failure);
        }
        if let Some(recording) = &mut self.recording
            && let Err(failure) = recording.add_answers(&self.writer, &self.bench, watch)
        {
            self.bench = recording.drop_last(&self.writer)?.before;
            return Err(failure);
        }
        if is_change {
            self.autosave();
        }
        result
    }

    /// Makes the game of a replay the current one, as far as it got, on the person's own settings.
    pub(super) fn take_over(
        &mut self,
        playback: Playback,
        watch: &Watch,
    ) -> Result<Report, Failure> {
        let mut events = playback.introduction();
        events.retain(|event| matches!(event, GameEvent::GameAssumed));
        let has_commands = playback.opened().script.is_lesson();
        let mut replayed = playback.finish(watch)?;
        // Such a lesson's words are about its steps, and not about the position that it leaves.
        if has_commands {
            replayed.forget_heading();
        }
        let is_own = |setting| self.bench.settings().chosen().any(|own| own == setting);
        if !replayed.settings().chosen().all(is_own)
            && let Some(mut origin) = replayed.origin()
        {
            origin.unkept.get_or_insert("other settings than yours");
            replayed.set_origin(origin);
        }
        let mut settings = self.bench.settings().clone();
        events.extend(self.bench.fit_settings(&mut settings, replayed.state()));
        self.bench.adopt_opened(&replayed, settings);
        self.bench.keep_heading_off_pictures();
        self.autosave();
        Ok(self.bench.report(events))
    }

    /// Keeps the game for a later session, if it is worth keeping.
    pub(super) fn autosave(&mut self) {
        if !self.autosaves || !self.bench.is_worth_keeping() {
            return;
        }
        let content = self.bench.saved().write();
        if let Err(failure) = self.storage.autosave(self.bench.game_number(), &content) {
            self.autosaves = false;
            self.autosave_failure = Some(failure);
        }
    }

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
                "That cannot be part of the lesson in {}. Stop the recording first (`record stop`).",
                recording.file()
            )));
        }
        let path = match command {
            IoCommand::Save(name) => files::to_write(&*self.storage, name),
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

    pub(super) fn save(&mut self, name: &str, watch: &Watch) -> Result<Report, Failure> {
        let path = files::to_write(&*self.storage, name);
        let origin = self.bench.origin();
        let replaceable = match &origin {
            Some(origin) if origin.path == self.storage.canonical(&path) => {
                Replaceable::Origin(origin)
            }
            _ => Replaceable::Nothing,
        };
        let mut script = self.bench.saved();
        if let Some(book) = self.bench.state().rule_book() {
            script.rulebooks = self.bench.saved_books(whole_game(book, watch));
        }
        watch.check()?;
        let text = self.writer.write_script(&path, &script, replaceable)?;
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
        let is_lesson = opened.script.is_lesson();
        let playback = Playback::start(opened, &self.bench, watch)?;
        events.extend(playback.introduction());
        let loaded = playback.skip_to_end(watch)?;
        self.bench.adopt_opened(&loaded, loaded.settings().clone());
        if is_lesson {
            self.bench.keep_heading_off_pictures();
        }
        events.extend(self.bench.last_note());
        self.autosave();
        Ok(self.bench.report(events))
    }

    pub(super) fn resume(&mut self, watch: &Watch) -> Result<Report, Failure> {
        for game in self.storage.autosaved_games() {
            // One damaged file must not keep the other games back.
            if self.read_autosaves.insert(game.clone())
                && let Ok(bench) = open_saved(&game, &Watch::default())
            {
                self.bench.remember(bench);
            }
        }
        let report = self.bench.resume().ok_or_else(|| {
            Failure::new("There is no game to resume. `load FILE` opens a saved one.")
        })?;
        self.autosave();
        if let Some(book) = self.bench.state().rule_book()
            && let Err(stop) = self.bench.consult_running_rules(book, watch)
        {
            return Err(Failure::from(stop).keeping(report));
        }
        Ok(report)
    }

    pub(super) fn export(
        &self,
        bench: &Workbench,
        export: &Export,
        watch: &Watch,
    ) -> Result<Report, Failure> {
        let (title, note) = bench.caption();
        let drawing = match &export.subject {
            PictureOf::Board => {
                let stack = bench.stack();
                Slide { stack, title, note }.draw(export.format)
            }
            PictureOf::Tree(options) => {
                let context = Context::of_person(watch);
                let (tree, thinning) =
                    bench.tree_to_draw(options, export.format, MAX_NODES, &context)?;
                let picture = Picture {
                    title,
                    note,
                    inner: options.inner,
                    thinning,
                    windows: options.windows,
                    ..Picture::of(&tree)
                };
                picture.draw(export.format)
            }
        };
        watch.check()?;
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
        let path = files::to_write(&*self.storage, name);
        let file = path.display().to_string();
        if is_named_like_a_record(&file) {
            return Err(Failure::new(format_args!(
                "Only JSON can hold a lesson. Name a .json file, or write the game with `save {file}`."
            )));
        }
        let script = with_answers(
            self.bench.to_record(),
            &self.bench,
            SmallGames::Whole,
            watch,
        )?;
        let opened = OpenedScript {
            script: script.clone(),
            name: file.clone(),
            origin: None,
        };
        let replayed = Playback::start(opened, &self.bench, watch)?.skip_to_end(watch)?;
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
                let no_note = "There is no note here. `variations` shows the moves that have one.";
                Notice::NoteDropped(self.bench.drop_note(plies).ok_or(Failure::new(no_note))?)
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
                // Until the lesson is safe in a file, the recording goes on.
                let file = recording.write_again(writer)?.display().to_string();
                let steps = recording.steps();
                self.recording = None;
                Notice::Recorded { file, steps }
            }
        };
        Ok(Report::Notice(notice))
    }
}
