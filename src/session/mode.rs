//! What a person is doing, and what each command may do meanwhile.

use super::lesson::Lesson;
use super::quiz::Quiz;
use crate::command::{Change, Command, InnerValues, IoCommand, PictureOf, Query, Request};
use crate::study::quiz::{Ask, Quantity};
use crate::view::{Control, Text, advice};
use crate::workbench::{Failure, Workbench};

#[derive(Default)]
pub(crate) enum Mode {
    #[default]
    Play,
    Lesson(Box<Lesson>),
    Quiz(Box<Quiz>),
}

/// What a command does to the mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Stays,
    /// It ends the mode, if it succeeds.
    Leaves,
}

impl Mode {
    /// The position and the search on show, where they are not the person's own.
    pub(super) fn bench(&self) -> Option<&Workbench> {
        match self {
            Self::Play => None,
            Self::Lesson(lesson) => Some(lesson.bench()),
            Self::Quiz(quiz) => Some(quiz.bench()),
        }
    }

    /// Whether a search's values would answer a question that the student should think about.
    pub(crate) fn hides_answer(&self) -> bool {
        match self {
            Self::Play => false,
            Self::Lesson(lesson) => lesson.hides_answer(),
            Self::Quiz(quiz) => quiz.is_open(),
        }
    }

    pub(crate) fn controls(&self) -> Vec<Control<String>> {
        match self {
            Self::Play => Vec::new(),
            Self::Lesson(lesson) => lesson.controls(),
            Self::Quiz(quiz) => quiz.controls(),
        }
    }

    /// The controls that a terminal offers.
    pub(crate) fn keyed_controls(&self) -> Vec<Control<String>> {
        let mut controls = self.controls();
        controls.retain(|control| control.is_enabled() && !control.key.is_empty());
        controls
    }

    /// The controls, as a line above the prompt.
    pub(super) fn legend(&self) -> Option<Text> {
        let entries: Vec<String> = self
            .keyed_controls()
            .iter()
            .map(|control| format!("{}: {}", control.key, control.label.to_lowercase()))
            .collect();
        (!entries.is_empty()).then(|| advice(format!("[{}]", entries.join(", "))))
    }

    /// Refuses a command that would lose the person's place or give an answer away.
    pub(super) fn effect_of(&self, command: &Command) -> Result<Effect, Failure> {
        if self.hides_answer() && self.would_give_away(command) {
            return Err(Failure::new(match self {
                Self::Lesson(_) => {
                    "The lesson asks about this, so that waits until it has shown the answer."
                }
                _ => "That would give the answer away, so it waits until the question is over.",
            }));
        }
        match self {
            Self::Play => Ok(Effect::Stays),
            _ if only_looks(command) => Ok(Effect::Stays),
            _ if starts_something_else(command) => Ok(Effect::Leaves),
            Self::Lesson(_) => Err(Failure::new(
                "That is not part of the lesson, which goes on. To do it, first play on from here.",
            )),
            Self::Quiz(quiz) => match command {
                Command::IoCommand(IoCommand::Save(_) | IoCommand::Edit(_)) => Ok(Effect::Stays),
                _ if quiz.is_open() => Err(Failure::new(
                    "The question is still open. To play or change a setting, go back to the game.",
                )),
                _ => Ok(Effect::Leaves),
            },
        }
    }

    fn would_give_away(&self, command: &Command) -> bool {
        match command {
            Command::Request(Request::Query(query)) => match query {
                Query::Board
                | Query::Moves
                | Query::Variations
                | Query::Score
                | Query::Rules
                | Query::Settings
                | Query::Lessons
                | Query::Help(_) => false,
                Query::Strength(_) | Query::StrengthAfter(_) => self.asks_for_a_strength(),
                _ => true,
            },
            Command::IoCommand(IoCommand::Export(export)) => match &export.subject {
                PictureOf::Tree(options) => options.inner != InnerValues::Blank,
                PictureOf::Board => false,
            },
            Command::IoCommand(IoCommand::Explore) => true,
            _ => false,
        }
    }

    fn asks_for_a_strength(&self) -> bool {
        match self {
            Self::Play => false,
            Self::Lesson(lesson) => lesson.asks_for_a_strength(),
            Self::Quiz(quiz) => matches!(quiz.question().ask, Ask::Number(Quantity::Strength, _)),
        }
    }
}

fn only_looks(command: &Command) -> bool {
    matches!(
        command,
        Command::Request(Request::Query(_))
            | Command::IoCommand(
                IoCommand::Export(_)
                    | IoCommand::Explore
                    | IoCommand::Tui
                    | IoCommand::ListFiles
                    | IoCommand::Clear
                    | IoCommand::Quit
            )
    )
}

/// A bare `new` does not count: a student who types its aliases, `start` or `again`, means the lesson.
fn starts_something_else(command: &Command) -> bool {
    matches!(
        command,
        Command::Request(Request::Change(Change::New(Some(_)) | Change::Setup(_)))
            | Command::IoCommand(
                IoCommand::Load(_)
                    | IoCommand::Replay(_)
                    | IoCommand::Resume
                    | IoCommand::Record(_)
                    | IoCommand::Quiz { .. }
            )
    )
}
