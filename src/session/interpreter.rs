//! Runs commands on the workbench, and records and autosaves what they do.

use std::sync::Arc;

use super::playback::Playback;
use super::recording::LessonRecording;
use super::storage::Storage;
use super::writer::Writer;
use crate::base::Watch;
use crate::command::Request;
use crate::study::solved_table::SolvedTableCache;
use crate::workbench::{Context, Failure, GameEvent, Report, Source, Workbench};

pub(super) struct Interpreter {
    pub bench: Workbench,
    pub cache: SolvedTableCache,
    pub storage: Arc<dyn Storage>,
    pub writer: Writer,
    pub recording: Option<LessonRecording>,
    /// Whether `resume` has been given the games that other sessions left.
    pub has_read_autosaves: bool,
    autosave: Autosave,
}

enum Autosave {
    On,
    /// It has just failed, and the person has not been told.
    Failed(Failure),
    Off,
}

impl Interpreter {
    pub(super) fn new(bench: Workbench, storage: Arc<dyn Storage>, autosaves: bool) -> Self {
        Self {
            bench,
            cache: SolvedTableCache::default(),
            writer: Writer {
                storage: Arc::clone(&storage),
                has_consent: false,
            },
            storage,
            recording: None,
            has_read_autosaves: false,
            autosave: if autosaves {
                Autosave::On
            } else {
                Autosave::Off
            },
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
        let mut context = person_context(watch, &mut self.cache);
        let result = self.bench.run(request, &mut context);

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
        let mut replayed = playback.finish(watch, &mut self.cache)?;
        let is_own = |setting| self.bench.settings().chosen().any(|own| own == setting);
        if !replayed.settings().chosen().all(is_own)
            && let Some(mut origin) = replayed.origin()
        {
            origin.unkept.get_or_insert("other settings than yours");
            replayed.set_origin(origin);
        }
        self.bench
            .adopt_opened(&replayed, self.bench.settings().clone());
        self.autosave();
        Ok(self.bench.report(events))
    }

    /// Keeps the game for a later session, if it is worth keeping.
    pub(super) fn autosave(&mut self) {
        if !matches!(self.autosave, Autosave::On) || !self.bench.is_worth_keeping() {
            return;
        }
        let content = self.bench.saved().write();
        if let Err(failure) = self.storage.autosave(self.bench.game_number(), &content) {
            self.autosave = Autosave::Failed(failure);
        }
    }

    /// Why autosaving has stopped, the first time that this is asked.
    pub(super) fn take_autosave_failure(&mut self) -> Option<Failure> {
        let Autosave::Failed(failure) = &self.autosave else {
            return None;
        };
        let failure = failure.clone();
        self.autosave = Autosave::Off;
        Some(failure)
    }
}

/// The context of a command that a person gave.
pub(super) fn person_context<'a>(watch: &'a Watch, cache: &'a mut SolvedTableCache) -> Context<'a> {
    Context {
        watch,
        cache,
        source: Source::Person,
    }
}
