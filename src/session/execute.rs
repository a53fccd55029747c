//! One person's sitting: the workbench, and all around it that touches a file. Every front end drives one.

use std::path::PathBuf;

use super::recording::Recording;
use super::{Playback, StateFolder};
use crate::base::Watch;
use crate::command::{Command, IoCommand, Request, read_answer};
use crate::study::quiz::Question;
use crate::study::solved_table::SolvedTableCache;
use crate::workbench::{Context, Failure, GameEvent, Report, Source, Workbench};

pub(crate) struct Session {
    pub(super) bench: Workbench,
    pub(super) cache: SolvedTableCache,
    pub(super) recording: Option<Recording>,
    /// The question that waits for an answer, and how many have been asked.
    pub(super) question: Option<Box<Question>>,
    pub(super) questions: u64,
    /// Only a person at a terminal is autosaved for, and only until that fails.
    pub(super) autosave: Option<StateFolder>,
    pub(super) warning: Option<Failure>,
    /// Whether `resume` has been given the games that other sittings left.
    pub(super) has_recalled: bool,
}

/// What a command leaves for the front end to do.
pub(crate) enum Outcome {
    Show(Report),
    /// The errand would replace this file. Ask, then run it again with [`Replacing::Allowed`].
    Confirm(PathBuf, IoCommand),
    /// Walk through it, then hand it to [`Session::conclude`].
    Replay(Playback),
    Tui,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Replacing {
    AskFirst,
    Allowed,
}

impl Session {
    pub(crate) fn new(bench: Workbench) -> Self {
        Self {
            bench,
            cache: SolvedTableCache::default(),
            recording: None,
            question: None,
            questions: 0,
            autosave: None,
            warning: None,
            has_recalled: false,
        }
    }

    pub(crate) fn autosave_in(&mut self, folder: StateFolder) {
        self.autosave = Some(folder);
    }

    pub(crate) fn bench(&self) -> &Workbench {
        &self.bench
    }

    pub(crate) fn cache(&mut self) -> &mut SolvedTableCache {
        &mut self.cache
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Why autosaving has stopped, the first time that this is asked.
    pub(crate) fn take_warning(&mut self) -> Option<Failure> {
        self.warning.take()
    }

    /// Runs one command, or takes the text as the answer to an open question.
    pub(crate) fn execute(
        &mut self,
        text: &str,
        replacing: Replacing,
        watch: &Watch,
    ) -> Result<Outcome, Failure> {
        if let Some(question) = self.question.take() {
            let gives_up = ["skip", "?", "pass"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(text));
            let correct = read_answer(text).map(|answer| question.accepts(&answer));
            if gives_up || correct.is_some() {
                return Ok(Outcome::Show(Report::Marked(question, correct)));
            }
            match Command::read(text) {
                // Looking around leaves the question open. Anything else moves on.
                Ok(Command::Request(Request::Query(_))) => self.question = Some(question),
                Ok(_) => {}
                Err(_) => {
                    self.question = Some(question);
                    return Err(Failure::new(
                        "That is not an answer. Type a number such as -2, 0.75 or 23/3, or `skip`.",
                    ));
                }
            }
        }
        match Command::read(text)? {
            Command::Request(request) => self.request(text, &request, watch).map(Outcome::Show),
            Command::IoCommand(io_command) => self.io_command(io_command, replacing, watch),
        }
    }

    fn request(&mut self, text: &str, request: &Request, watch: &Watch) -> Result<Report, Failure> {
        let before = self.recording.is_some().then(|| self.bench.clone());
        let result = self.bench.run(
            request,
            &mut Context {
                watch,
                cache: &mut self.cache,
                source: Source::Person,
            },
        );
        let done = match (&result, request) {
            (Ok(report), _) => Some(report),
            (Err(failure), Request::Change(_)) => failure.kept.as_deref(),
            (Err(_), Request::Query(_)) => None,
        };
        if let (Some(recording), Some(before), Some(report)) = (&mut self.recording, before, done)
            && let Err(failure) = recording.add(text, request, report, before.clone())
        {
            self.bench = before;
            return Err(failure);
        }
        if done.is_some() && matches!(request, Request::Change(_)) {
            self.keep();
        }
        result
    }

    /// Takes up the game where a replay has got to, on the person's own settings.
    pub(crate) fn conclude(
        &mut self,
        playback: Playback,
        watch: &Watch,
    ) -> Result<Report, Failure> {
        let events = playback
            .introduction()
            .into_iter()
            .filter(|event| matches!(event, GameEvent::GameAssumed))
            .collect();
        self.bench.adopt(
            &playback.finish(watch, &mut self.cache)?,
            self.bench.settings().clone(),
        );
        self.keep();
        Ok(self.bench.report(events))
    }

    /// Autosaves, unless there is only an empty board.
    pub(super) fn keep(&mut self) {
        if let Some(folder) = self.autosave.as_mut().filter(|_| !self.bench.is_blank())
            && let Err(failure) = folder.save(self.bench.game_number(), &self.bench.saved())
        {
            (self.autosave, self.warning) = (None, Some(failure));
        }
    }
}
