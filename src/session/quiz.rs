//! The quiz question that waits for its answer.

use crate::command::{About, Command, Query, Request};
use crate::games::State;
use crate::study::quiz::{Question, Subject};
use crate::view::text;
use crate::workbench::{Context, Failure, Report, Workbench};

const WORDS_TO_GIVE_UP: [&str; 4] = ["skip", "stop", "?", "pass"];

/// What a line typed during a quiz turns out to be.
pub(super) enum QuizInput {
    /// An answer, with its mark.
    Answer(Box<Report>),
    /// A command, with what to say about the question before it runs.
    Command(Option<&'static str>),
}

#[derive(Default)]
pub(super) struct Quiz {
    open: Option<Box<Question>>,
    /// How many questions have been asked, so that each is another one.
    pub asked: u64,
}

impl Quiz {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn ask(
        &mut self,
        bench: &Workbench,
        subject: Option<Subject>,
        about: About,
        context: &Context<'_>,
    ) -> Result<Report, Failure> {
        let question = Box::new(bench.question(subject, about, self.asked, context)?);
        self.asked += 1;
        self.open = Some(question.clone());
        Ok(Report::Question(question))
    }

    /// Marks the text as the answer to the open question, unless it is a command.
    pub(super) fn mark(&mut self, text: &str, game: &State) -> Result<QuizInput, Failure> {
        let Some(question) = self.open.take() else {
            return Ok(QuizInput::Command(None));
        };
        let gives_up = WORDS_TO_GIVE_UP.contains(&text.to_ascii_lowercase().as_str());
        let is_correct = question.mark(text).filter(|_| !gives_up);
        // `q` leaves every other view, so it leaves this one too, unless it names a leaf.
        if gives_up || is_correct.is_some() || text.eq_ignore_ascii_case("q") {
            let marked = Report::Marked(question, is_correct);
            return Ok(QuizInput::Answer(Box::new(marked)));
        }
        let remark = match Command::read(text) {
            // A command that only shows something leaves the question open. Any other drops it.
            Ok(Command::Request(Request::Query(query))) => {
                let may_mislead = question.state != *game && !matches!(query, Query::Help(_));
                self.open = Some(question);
                may_mislead.then_some("This is about your own game, not the question.")
            }
            Ok(Command::Request(_)) => Some("That is a command, so the question is dropped."),
            Ok(_) => None,
            Err(_) => {
                let form = text::quiz::form(&question);
                self.open = Some(question);
                return Err(Failure::new(format_args!(
                    "That is not an answer. {form}. `skip` gives up."
                )));
            }
        };
        Ok(QuizInput::Command(remark))
    }
}
