//! The quiz question that waits for its answer.

use crate::command::{About, Command, Request};
use crate::study::quiz::{Question, Subject};
use crate::view::text;
use crate::workbench::{Context, Failure, Report, Workbench};

const WORDS_TO_GIVE_UP: [&str; 3] = ["skip", "?", "pass"];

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

    /// Marks the text as the answer to the open question. `None` means that it is a command.
    pub(super) fn mark(&mut self, text: &str) -> Result<Option<Report>, Failure> {
        let Some(question) = self.open.take() else {
            return Ok(None);
        };
        let gives_up = WORDS_TO_GIVE_UP.contains(&text.to_ascii_lowercase().as_str());
        let is_correct = question.mark(text).filter(|_| !gives_up);
        if gives_up || is_correct.is_some() {
            return Ok(Some(Report::Marked(question, is_correct)));
        }
        match Command::read(text) {
            // A command that only shows something leaves the question open. Any other drops it.
            Ok(Command::Request(Request::Query(_))) => self.open = Some(question),
            Ok(_) => {}
            Err(_) => {
                let form = text::quiz::form(&question);
                self.open = Some(question);
                return Err(Failure::new(format_args!(
                    "That is not an answer. {form}. `skip` gives up."
                )));
            }
        }
        Ok(None)
    }
}
