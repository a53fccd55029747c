//! A question to work by hand, and how the student stands with it.

use crate::base::syntax::next_word;
use crate::base::words::excerpt;
use crate::command::{Change, Command, Entry, Request};
use crate::study::quiz::{Ask, Question, Subject};
use crate::view::{Control, Text, Tone, text};
use crate::workbench::{Failure, Workbench};

pub(crate) struct Quiz {
    question: Question,
    /// The question's position, with the search that it asks about.
    bench: Workbench,
    /// What was asked for, if anything was. Another question is about the same.
    pub(super) subject: Option<Subject>,
    pub(super) standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Open,
    /// Still open, after this wrong answer.
    Wrong(String),
    Right,
    Shown,
}

/// What a line means to a quiz, if it is no command.
pub(super) enum QuizInput {
    Answer { is_right: bool },
    Again,
    Skip,
    Another,
    Stop,
}

impl Quiz {
    pub(super) fn new(question: Question, subject: Option<Subject>, own: &Workbench) -> Self {
        Self {
            bench: own.for_question(&question),
            question,
            subject,
            standing: Standing::Open,
        }
    }

    pub(crate) fn question(&self) -> &Question {
        &self.question
    }

    pub(super) fn bench(&self) -> &Workbench {
        &self.bench
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.standing, Standing::Open | Standing::Wrong(_))
    }

    /// What is said of the last answer.
    pub(crate) fn verdict(&self) -> Text {
        match &self.standing {
            Standing::Open => Text::default(),
            Standing::Wrong(answer) => {
                let words = format!("Not quite: it is not {}. Try again.", excerpt(answer));
                Text::default().prose(Tone::Bad, words)
            }
            Standing::Right => text::quiz::mark(&self.question, Some(true)),
            Standing::Shown => text::quiz::mark(&self.question, None),
        }
    }

    pub(super) fn controls(&self) -> Vec<Control<String>> {
        let control = |key, label, line: &str| Control::on_key(key, label, line.to_owned());
        let mut controls = Vec::new();
        if let Standing::Wrong(_) = self.standing {
            controls.push(control("", "Try again", "again").main_if(true));
        }
        if self.is_open() {
            controls.push(control("skip", "Show the answer", "skip"));
        }
        controls.push(control("next", "Another", "another").main_if(!self.is_open()));
        controls.push(control("q", "Back to the game", "stop"));
        controls
    }

    /// Gives `None` for a command. A move is never one here: it is an answer or a mistake.
    pub(super) fn read(&self, text: &str) -> Result<Option<QuizInput>, Failure> {
        let input = match text.to_lowercase().as_str() {
            "skip" | "?" | "pass" => QuizInput::Skip,
            "again" => QuizInput::Again,
            "another" | "next" => QuizInput::Another,
            "stop" => QuizInput::Stop,
            word => match self.question.mark(self.answer_in(text)) {
                Some(is_right) if self.is_open() => QuizInput::Answer { is_right },
                // `q` leaves every other view, so it leaves this one too, unless it names a leaf.
                _ if word == "q" => QuizInput::Stop,
                _ => return self.check_is_a_command(text).map(|()| None),
            },
        };
        Ok(Some(input))
    }

    /// A click comes as `move b2`, which answers a question that asks for a move.
    pub(super) fn answer_in<'a>(&self, text: &'a str) -> &'a str {
        match self.question.ask {
            Ask::Uct(_) => text.strip_prefix("move ").unwrap_or(text),
            _ => text,
        }
    }

    fn check_is_a_command(&self, text: &str) -> Result<(), Failure> {
        let is_a_command = match Command::read(text) {
            Ok(Command::Request(Request::Change(Change::Move(_)))) => false,
            // It gets the command's own error, unless its first word may name a node, as `H` does.
            Err(_) => next_word(text).len() > 1 && Entry::named(next_word(text)).is_some(),
            Ok(_) => true,
        };
        if is_a_command {
            return Ok(());
        }
        Err(self.refusal())
    }

    /// Why a move, or anything else that is no answer, does nothing.
    pub(super) fn refusal(&self) -> Failure {
        if !self.is_open() {
            return Failure::new("This question is over. Ask another, or go back to the game.");
        }
        let form = text::quiz::form(&self.question);
        Failure::new(format_args!("That is not an answer. {form}."))
    }
}
