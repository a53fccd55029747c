//! The commands that touch a file or ask a question.

use std::path::Path;

use super::{Outcome, Replacing, Session};
use crate::base::Watch;
use crate::command::{Edit, Export, IoCommand};
use crate::session::files::{self, Opened};
use crate::session::recording::Recording;
use crate::session::{Playback, StateFolder, paths};
use crate::view::picture::{MAX_NODES, Picture};
use crate::workbench::{Context, Failure, GameEvent, Notice, Report, Source, Workbench};

impl Session {
    pub(crate) fn io_command(
        &mut self,
        io_command: IoCommand,
        replacing: Replacing,
        watch: &Watch,
    ) -> Result<Outcome, Failure> {
        if let (
            Some(recording),
            IoCommand::Load(_) | IoCommand::Replay(_) | IoCommand::Resume | IoCommand::Record(_),
        ) = (&self.recording, &io_command)
        {
            return Err(Failure::new(format_args!(
                "That cannot be part of the lesson in {}. Type `record stop` first.",
                recording.file()
            )));
        }
        let target = match &io_command {
            IoCommand::Save(name) | IoCommand::Record(name) => Some(paths::to_write(name)),
            IoCommand::Export(export) => Some(paths::expand(&export.file)),
            _ => None,
        };
        if let Some(target) = target.filter(|target| target.is_file()) {
            let identity = paths::identity(&target);
            if self
                .recording
                .as_ref()
                .is_some_and(|recording| paths::identity(recording.path()) == identity)
            {
                return Err(Failure::new(format_args!(
                    "{} is being recorded to. Choose another name.",
                    target.display()
                )));
            }
            let is_own =
                matches!(io_command, IoCommand::Save(_)) && self.bench.origin() == Some(&identity);
            if replacing == Replacing::AskFirst && !is_own {
                return Ok(Outcome::Confirm(target, io_command));
            }
        }
        Ok(Outcome::Show(match io_command {
            IoCommand::Save(name) => self.save(&paths::to_write(&name))?,
            IoCommand::Load(name) => self.load(files::open(&name)?, watch)?,
            IoCommand::Replay(name) => {
                return Playback::start(files::open(&name)?, &self.bench, watch, &mut self.cache)
                    .map(Outcome::Replay);
            }
            IoCommand::Resume => self.resume()?,
            IoCommand::Export(export) => Report::Notice(self.export(&export, watch)?),
            IoCommand::Record(name) => Report::Notice(self.record(&paths::to_write(&name), watch)?),
            IoCommand::Edit(edit) => Report::Notice(self.edit(&edit)?),
            IoCommand::Quiz { subject, about } => {
                let context = Context {
                    watch,
                    cache: &mut self.cache,
                    source: Source::Person,
                };
                let question =
                    Box::new(
                        self.bench
                            .question(subject, about, self.questions, &context)?,
                    );
                self.questions += 1;
                Report::Question(self.question.insert(question).clone())
            }
            IoCommand::Tui => return Ok(Outcome::Tui),
            IoCommand::Quit => Report::Notice(Notice::Quit),
        }))
    }

    fn save(&mut self, path: &Path) -> Result<Report, Failure> {
        files::write_script(path, &self.bench.saved())?;
        self.bench.set_origin(paths::identity(path));
        Ok(self
            .bench
            .report(vec![GameEvent::Saved(path.display().to_string())]))
    }

    fn load(&mut self, opened: Opened, watch: &Watch) -> Result<Report, Failure> {
        let loaded = GameEvent::Loaded(opened.name.clone());
        let (bench, introduction) = self.play_through(opened, watch)?;
        self.bench.adopt(&bench, bench.settings().clone());
        self.keep();
        Ok(self.bench.report([vec![loaded], introduction].concat()))
    }

    fn play_through(
        &mut self,
        opened: Opened,
        watch: &Watch,
    ) -> Result<(Workbench, Vec<GameEvent>), Failure> {
        let mut playback = Playback::start(opened, &self.bench, watch, &mut self.cache)?;
        playback.skip_to_end(watch, &mut self.cache)?;
        let introduction = playback.introduction();
        Ok((playback.finish(watch, &mut self.cache)?, introduction))
    }

    fn resume(&mut self) -> Result<Report, Failure> {
        if !self.has_recalled {
            for left in StateFolder::find().games() {
                // One damaged file must not keep the other games back.
                if let Ok((bench, _)) =
                    self.play_through(Opened { path: None, ..left }, &Watch::default())
                {
                    self.bench.remember(bench);
                }
            }
            self.has_recalled = true;
        }
        let report = self.bench.resume().ok_or_else(|| {
            Failure::new("There is no game to resume. `load FILE` opens a saved one.")
        })?;
        self.keep();
        Ok(report)
    }

    fn export(&mut self, export: &Export, watch: &Watch) -> Result<Notice, Failure> {
        let context = Context {
            watch,
            cache: &mut self.cache,
            source: Source::Person,
        };
        let tree = self
            .bench
            .tree_to_draw(export.levels, &export.from, MAX_NODES, &context)?;
        let (title, note) = (
            self.bench.heading().title.as_deref(),
            self.bench.heading().remarks.note.as_deref(),
        );
        let picture = Picture {
            tree: &tree,
            title,
            note,
            inner: export.inner,
            thinning: export.thinning,
        };
        let (drawing, path) = (
            picture.draw(export.format).map_err(Failure::new)?,
            paths::expand(&export.file),
        );
        files::write(&path, &drawing.content)?;
        Ok(Notice::Exported {
            file: path.display().to_string(),
            nodes: drawing.nodes,
            advice: drawing.advice,
        })
    }

    fn record(&mut self, path: &Path, watch: &Watch) -> Result<Notice, Failure> {
        let script = self.bench.to_record();
        let (replayed, _) = self.play_through(
            Opened {
                script: script.clone(),
                name: path.display().to_string(),
                path: None,
            },
            watch,
        )?;
        let recording = self
            .recording
            .insert(Recording::start(path.to_owned(), script)?);
        self.bench.fall_in_with(&replayed);
        Ok(Notice::Recording {
            file: recording.file(),
        })
    }

    fn edit(&mut self, edit: &Edit) -> Result<Notice, Failure> {
        let recording = self
            .recording
            .as_mut()
            .ok_or_else(|| Failure::new("Nothing is being recorded. Start with `record FILE`."))?;
        Ok(match edit {
            Edit::Title(title) => recording.title(title).map(|()| Notice::Noted)?,
            Edit::Note(note) => recording.note(note).map(|()| Notice::Noted)?,
            Edit::Check => Notice::Checked(recording.check()?),
            Edit::Drop => {
                let command;
                (command, self.bench) = recording.drop_last()?;
                self.keep();
                Notice::Dropped(command, self.bench.standing())
            }
            Edit::Stop => {
                let notice = Notice::Recorded {
                    file: recording.file(),
                    steps: recording.steps(),
                };
                self.recording = None;
                notice
            }
        })
    }
}
